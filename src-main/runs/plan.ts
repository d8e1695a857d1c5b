import { freeName } from '#main/basics/free-name'
import { keysOf } from '#shared/collections'
import { UserError } from '#shared/errors'
import { plural } from '#shared/format'
import { isNoModel, MEMORY_SETTING_LABELS, retrieves, settingsOf } from '#shared/nouns/memory'
import type { ModelSpec } from '#shared/nouns/model'
import type { Question } from '#shared/nouns/question'
import type { Judging, Launch, RunConfig } from '#shared/nouns/run'
import { selectView } from '../analysis/views/view'
import { markedEvidence } from '../annotations/evidence-marks'
import { checkPriced } from '../calls/budget'
import { APP_VERSION } from '../installation/installation'
import type { DatasetIndex } from '../library/dataset-index'
import { assistantsOf } from '../memory/assistants/errands'
import { addJudging, createRun, listRuns, nameTaken, type Roles, seriesInUse } from '../records/run-store'
import type { Workspace } from '../storage/workspace'
import { configureJudging, configureRun } from './configure'
import { evidenceNotices, marksOfRun } from './frozen-marks'
import { assignRoles } from './select-questions'

export interface PlannedRun {
  name: string
  config: RunConfig
  judging: Pick<Judging, 'judge' | 'templates'> | null
}

/** Every model that a run calls. */
export const modelsOf = ({ config, judging }: Omit<PlannedRun, 'name'>): ModelSpec[] =>
  [config.model, judging?.judge ?? [], ...assistantsOf(config).values()].flat()

/** What a launch would do. Making one changes nothing. */
export interface Plan {
  index: DatasetIndex
  /** The same for every run, so that they can be compared. */
  roles: Roles
  /** Those that will be asked, lead-ins included, in the dataset's order. */
  questions: Question[]
  runs: PlannedRun[]
  notices: string[]
}

export function planLaunch(workspace: Workspace, launch: Launch): Plan {
  const view = selectView(workspace, launch)
  const { index } = view
  const notices = new Set(view.filter.warnings)
  const picked = launch.questionIds && new Set(launch.questionIds.map((id) => index.get(id).question))
  const all = index.entries.map(({ question }) => question)
  const matching = view.entries
    .map(({ question }) => question)
    .filter((question) => picked?.has(question) ?? true)
  const rolesUnder = (shard: Launch['shard']) =>
    assignRoles(all, matching, { ...launch, shard }, !launch.oracleHistory)
  const roles = rolesUnder(launch.shard)
  const questions = all.filter(({ id }) => roles.has(id) && roles.get(id) !== 'other-shard')
  if (!questions.length)
    throw new UserError(
      'not-found',
      ['No question is left to ask. Widen the selection.', ...notices].join(' '),
    )
  checkFeasible(launch, all)

  const leadIns = questions.filter(({ id }) => roles.get(id) === 'lead-in').length
  if (leadIns)
    notices.add(
      `The dialogues also need ${plural(leadIns, 'earlier turn')}, asked and paid for but not scored.`,
    )
  const marked = markedEvidence(workspace, index)
  if (launch.memories.includes('evidence'))
    for (const notice of evidenceNotices(questions, marked)) notices.add(notice)
  if (index.dataset.skippedCount)
    notices.add(`The dataset lacks ${plural(index.dataset.skippedCount, 'record')} that could not be read.`)
  for (const name of keysOf(MEMORY_SETTING_LABELS)) {
    if (launch[name] !== undefined && !settingsOf(launch.memories).includes(name))
      notices.add(`"${MEMORY_SETTING_LABELS[name]}" has no effect on this memory.`)
  }
  // Every shard freezes the marks of the whole run, or the shards could not be merged.
  const marks = marksOfRun(Object.fromEntries(marked), launch.shard ? rolesUnder(undefined) : roles)
  const runs = planRuns(workspace, index, launch, marks, notices)
  if (launch.maxCostUsd && runs.length > 1)
    notices.add(`The spending cap applies to each of the ${runs.length} runs.`)
  return { index, roles, questions, runs, notices: [...notices] }
}

/** Saves the planned runs, all or none, and gives their ids. */
export const createRuns = (workspace: Workspace, { index: { dataset }, roles, runs }: Plan): number[] =>
  workspace.write(() =>
    runs.map(({ name, config, judging }) => {
      const id = createRun(
        workspace,
        { name, config, datasetId: dataset.id, fingerprint: dataset.fingerprint, appVersion: APP_VERSION },
        roles,
      )
      if (judging) addJudging(workspace, id, judging)
      return id
    }),
  )

function checkFeasible(launch: Launch, all: Question[]): void {
  const refuse = (message: string) => {
    throw new UserError('usage', message)
  }
  const needsModel = launch.memories.find((memory) => !retrieves(memory) && memory !== 'agent')
  if (launch.models.some(isNoModel) && needsModel)
    refuse(
      `The ${needsModel} memory needs an answering model. Choose one (in a command, --model PROVIDER/MODEL).`,
    )
  if (launch.models.some(isNoModel) && launch.judge && launch.memories.some(retrieves))
    refuse(
      'A run that only retrieves has no replies to judge. Choose an answering model, or leave the judge out.',
    )
  if (launch.oracleHistory && !all.some(({ dialogueId }) => dialogueId))
    refuse('Oracle history is for dialogues of dependent questions, and this dataset has none.')
  if (launch.oracleHistory && all.some(({ dialogueId, gold }) => dialogueId && !gold))
    refuse('Oracle history needs the gold answers, and some are withheld.')
}

function planRuns(
  workspace: Workspace,
  index: DatasetIndex,
  launch: Launch,
  marks: RunConfig['markedEvidence'],
  notices: Set<string>,
): PlannedRun[] {
  const taken = listRuns(workspace).map(({ name }) => name)
  const runs: PlannedRun[] = []
  for (const model of launch.models) {
    for (const memory of launch.memories) {
      const config = configureRun(index, launch, model, memory, notices)
      if (memory === 'evidence') config.markedEvidence = marks
      const judging = launch.judge ? configureJudging(index.benchmark, launch.judge, config.templates) : null
      if (launch.maxCostUsd) checkPriced(modelsOf({ config, judging }))

      const shortModel = model.name.split('/').at(-1)
      const parts = launch.name
        ? [launch.name, launch.models.length > 1 && shortModel, launch.memories.length > 1 && memory]
        : [
            isNoModel(model) ? retrieves(memory) && 'retrieval' : shortModel,
            config.agent ?? memory,
            launch.shard && `shard${launch.shard.index}`,
          ]
      const wanted = parts.filter(Boolean).join('-')
      if (launch.name && taken.includes(wanted) && !runs.length) throw nameTaken(wanted)
      // Repeats are named after their series, which must therefore be free as well.
      const series = freeName(wanted, [
        ...taken,
        ...taken.map((name) => name.replace(/-r\d+$/, '')),
        ...(launch.repeats > 1 ? seriesInUse(workspace) : []),
      ])
      for (let number = 1; number <= launch.repeats; number++) {
        const name = launch.repeats > 1 ? `${series}-r${number}` : series
        runs.push({ name, judging, config: launch.repeats > 1 ? asRepeat(config, series, number) : config })
        taken.push(name)
      }
    }
  }
  return runs
}

/** With one seed, every repeat would be the same run. */
function asRepeat(config: RunConfig, series: string, number: number): RunConfig {
  const seed = config.model.seed ?? (config.model.provider === 'baseline' ? 0 : undefined)
  return {
    ...config,
    repeat: { series, number },
    model: { ...config.model, seed: seed === undefined ? undefined : seed + number - 1 },
  }
}
