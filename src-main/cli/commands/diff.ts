import { UserError } from '#shared/errors'
import { warningsOf } from '#shared/run-warnings'
import { type Diff, diffRuns } from '../../analysis/comparison/diff'
import { summarise } from '../../analysis/summary/summary'
import { viewOfRuns } from '../../analysis/views/view'
import { respond } from '../command'
import { collect, WHERE } from '../options/values'
import { describeDiff, disagreementsIn } from '../output/diff'
import type { Program } from '../program'

export function addDiffCommand(program: Program): void {
  program
    .command('diff')
    .description('compare two runs on the questions that both scored')
    .argument('<run-a>')
    .argument('<run-b>', 'on the same dataset, or on another length of it')
    .option(...WHERE)
    .option('--by <facet>', 'test only this facet, not all of them; may be repeated', collect)
    .action((a, b, { where, by = [] }, command) =>
      respond(command, async (workspace) => {
        const view = viewOfRuns(workspace, [a, b], where)
        const summaries = view.runs.map((results) => summarise(workspace, view, results))
        const diff = await diffRuns(view, by)
        checkFacets(by, diff)
        const disagreements = disagreementsIn(view)
        return {
          json: { ...diff, disagreements },
          text: () => describeDiff(diff, summaries, disagreements, by),
          warnings: [
            ...warningsOf(summaries),
            ...diff.warnings,
            ...(diff.headline?.warning ? [diff.headline.warning] : []),
          ],
        }
      }),
    )
}

function checkFacets(chosen: string[], { byFacet: { available } }: Diff): void {
  const unknown = chosen.find((facet) => !available.includes(facet))
  if (unknown === undefined) return
  const remedy = available.length ? `Choose from: ${available.join(', ')}.` : 'Leave --by out.'
  throw new UserError('usage', `The paired questions cannot be split by "${unknown}". ${remedy}`)
}
