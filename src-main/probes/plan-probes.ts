import { randomUUID } from 'node:crypto'
import { freeName } from '#main/basics/free-name'
import { unique } from '#shared/collections'
import { UserError } from '#shared/errors'
import { PROBES, type ProbeMark } from '#shared/nouns/probe'
import type { Probing } from '#shared/nouns/probe-request'
import type { Question } from '#shared/nouns/question'
import type { RunConfig } from '#shared/nouns/run'
import { loadResults, type RunResults } from '../analysis/results/results'
import { resultsIn, viewOfRuns } from '../analysis/views/view'
import { markedEvidence } from '../annotations/evidence-marks'
import { checkPriced } from '../calls/budget'
import { listRuns } from '../records/run-store'
import { marksOfRun } from '../runs/frozen-marks'
import { modelsOf, type Plan } from '../runs/plan'
import { assignRoles } from '../runs/select-questions'
import type { Workspace } from '../storage/workspace'
import { type Offer, offerProbes } from './choose'
import { PROBE_RULES, type Subject } from './rules'
import { type Setup, sourceSetup } from './source-setup'

/** What can be done with the chosen questions of a run. */
export interface Prospect {
  source: RunResults
  setup: Setup
  marked: Subject['marked']
  offers: Offer[]
  notices: string[]
}

export function surveyProbes(workspace: Workspace, request: Probing): Prospect {
  const source = loadResults(workspace, request.run)
  const view = viewOfRuns(workspace, [source.run.id], request.where)
  const notices = new Set(view.filter.warnings)
  const setup = sourceSetup(source, request, notices)
  const picked = request.questionIds && new Set(request.questionIds)
  const chosen = resultsIn(view, source).filter(({ id }) => picked?.has(id) ?? true)
  const marked = markedEvidence(workspace, source.index)
  const offers = offerProbes(source, { config: setup.config, marked }, chosen, request)
  return { source, setup, marked, offers, notices: [...notices] }
}

/** One plan of one run each, since they ask different questions. The control comes first. */
export function planProbes(
  workspace: Workspace,
  { source, setup, marked, offers }: Prospect,
  request: Probing,
): Plan[] {
  const { run, index } = source
  const all = index.entries.map(({ question }) => question)
  const taken = listRuns(workspace).map(({ name }) => name)
  const mark = { source: { id: run.id, createdAt: run.createdAt }, batch: randomUUID() }
  const { concurrency, judgeConcurrency, maxCostUsd } = setup.config.pace
  const pace = {
    concurrency: request.concurrency ?? concurrency,
    judgeConcurrency: request.judgeConcurrency ?? judgeConcurrency,
    maxCostUsd: request.maxCostUsd ?? maxCostUsd,
    // A stored reply would make the control repeat every miss, and so any probe that leaves a prompt as it was.
    skipCache: true,
  }
  if (pace.maxCostUsd) checkPriced(modelsOf(setup))

  const plan = (name: ProbeMark['name'], change: Partial<RunConfig>, asked: Question[]): Plan => {
    const changed = { ...setup.config, ...change }
    const roles = assignRoles(all, asked, {}, !changed.oracleHistory)
    const config: RunConfig = {
      ...changed,
      markedEvidence: marksOfRun(changed.markedEvidence, roles),
      selection: { questionIds: asked.map(({ id }) => id) },
      pace,
      repeat: undefined,
      probe: { ...mark, name },
    }
    const runs = [{ name: freeName(`${run.name}-${name}`, taken), config, judging: setup.judging }]
    return { index, roles, questions: all.filter(({ id }) => roles.has(id)), runs, notices: [] }
  }

  const wanted = wantedOffers(offers, request)
  const controlled = unique(wanted.flatMap(({ misses, sample }) => [...misses, ...sample]))
  return [
    ...(controlled.length ? [plan('control', {}, controlled)] : []),
    ...wanted.map(({ probe, misses, sample, guesses }) =>
      plan(probe, PROBE_RULES[probe].change(setup.config, marked), [...misses, ...sample, ...guesses]),
    ),
  ]
}

function wantedOffers(offers: Offer[], { probes }: Probing): Offer[] {
  const wanted = offers.filter(({ probe, whyNot }) => probes?.includes(probe) ?? !whyNot)
  const refused = (wanted.length ? wanted : offers).filter(({ whyNot }) => whyNot)
  if (wanted.length && !refused.length) return wanted
  const reasons = refused.map(({ probe, whyNot }) => `${PROBES[probe].title}: ${whyNot}`)
  throw new UserError(
    'usage',
    [wanted.length ? 'A probe cannot apply.' : 'There is no probe to run.', ...reasons].join('\n'),
  )
}
