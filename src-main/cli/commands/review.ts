import { Option } from '@commander-js/extra-typings'
import { unique } from '#shared/collections'
import { UserError } from '#shared/errors'
import { plural } from '#shared/format'
import { reviewAction, VERDICT_ACTIONS } from '#shared/nouns/review'
import { isReviewed, loadResults, type Result } from '../../analysis/results/results'
import { resultsIn, viewOfRuns } from '../../analysis/views/view'
import { getErrorTag } from '../../review/error-tags'
import { reviewQuestions } from '../../review/review-questions'
import { respond } from '../command'
import { collect, WHERE } from '../options/values'
import { columns } from '../output/layout'
import { describeSkipped, publicReview } from '../output/review'
import type { Program } from '../program'

export function addReviewCommand(program: Program): void {
  program
    .command('review')
    .description("override, tag or annotate a run's predictions; with no change, list those reviewed")
    .argument('<run>')
    .argument('[ids...]', 'the questions, unless --where picks them')
    .option(...WHERE)
    .addOption(new Option('--verdict <verdict>', 'your own verdict').choices(VERDICT_ACTIONS))
    .option('--under-overlay', "give the verdict under the overlay's corrected key")
    .option('--tag <name>', 'add an error tag; may be repeated', collect)
    .option('--untag <name>', 'take one off; may be repeated', collect)
    .option('--note <text>', 'add a line to the note')
    .option('--clear-note', 'remove the note first')
    .action((run, ids, { where, verdict, underOverlay, tag = [], untag = [], note, clearNote }, command) =>
      respond(command, (workspace) => {
        const actions = [
          verdict && { kind: 'verdict', verdict, isUnderOverlay: underOverlay },
          ...tag.map((name) => ({ kind: 'tag', tag: name, isOn: true })),
          ...untag.map((name) => ({ kind: 'tag', tag: getErrorTag(workspace, name).name, isOn: false })),
          clearNote && { kind: 'note', note: '' },
          note && { kind: 'note', note, isAdded: true },
        ].flatMap((action) => (action ? reviewAction.parse(action) : []))
        if (ids.length && where !== undefined) throw new UserError('usage', 'Give ids or --where, not both.')
        if (actions.length && !ids.length && !where?.trim())
          throw new UserError('usage', 'Say which questions to change: give their ids, or --where.')

        const view = viewOfRuns(workspace, [run], where)
        // A mistyped value under a negation matches everything, and a command has no undo.
        const [doubt] = view.filter.warnings
        if (actions.length && doubt)
          throw new UserError('usage', `${doubt} Nothing was changed. Mend the query.`)
        const chosen = ids.length ? ids : resultsIn(view, loadResults(workspace, run)).map(({ id }) => id)
        const outcomes = workspace.write(() =>
          actions.map((action) => reviewQuestions(workspace, run, chosen, action)),
        )
        const changed = unique(
          outcomes.flatMap(({ undo }) => undo.map(({ questionId }) => questionId)),
        ).length
        const skipped = outcomes.flatMap((outcome) => outcome.skipped)
        const { byId } = loadResults(workspace, run)
        const rows = chosen.flatMap((id) => byId.get(id) ?? []).filter(isReviewed)
        return {
          json: {
            changed,
            skipped,
            rows: rows.map((row) => ({ id: row.id, outcome: row.outcome, ...publicReview(row) })),
          },
          text: () =>
            actions.length
              ? `Changed ${changed} of ${plural(chosen.length, 'prediction')}.`
              : listReviews(rows),
          warnings: [...view.filter.warnings, ...describeSkipped(skipped)],
        }
      }),
    )
}

function listReviews(rows: Result[]): string {
  if (!rows.length) return 'Nothing here is reviewed yet.'
  return columns([
    ['id', 'outcome', 'override', 'error tags', 'note'],
    ...rows.map(({ id, outcome, override, errorTags, note }) => [
      id,
      outcome,
      override?.state ?? '',
      errorTags.join(', '),
      note,
    ]),
  ])
}
