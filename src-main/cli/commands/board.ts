import { boardOf, boardView } from '../../analysis/board/board'
import { boardEstimates } from '../../analysis/board/entrants'
import { acrossLengths } from '../../analysis/board/lengths'
import { respond } from '../command'
import { WHERE } from '../options/values'
import { describeBoard } from '../output/board'
import type { Program } from '../program'

export function addBoardCommand(program: Program): void {
  program
    .command('board')
    .description("rank a dataset's runs, and say where they cannot be compared")
    .argument('<dataset>')
    .argument('[runs...]', 'only these; by default all')
    .option(...WHERE)
    .option('--common', 'only the questions that every run asked')
    .action((dataset, runs, { where, common }, command) =>
      respond(command, async (workspace) => {
        const view = boardView(workspace, { dataset, where, runs, common })
        const board = boardOf(workspace, view)
        const estimates = await boardEstimates(workspace, view)
        const lengths = await acrossLengths(workspace, view)
        const rankings = board.rankings.map((ranking) => ({
          ...ranking,
          rows: ranking.rows.map((row) => ({ ...row, estimate: estimates[row.id] ?? null })),
        }))
        return {
          json: { ...board, rankings, acrossLengths: lengths },
          text: () => describeBoard(board, estimates, lengths),
          warnings: [
            ...board.warnings,
            ...rankings.flatMap(({ rows }) => rows.flatMap(({ estimate }) => estimate?.warning ?? [])),
          ],
        }
      }),
    )
}
