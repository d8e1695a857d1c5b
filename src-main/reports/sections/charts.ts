import type { Figure } from '#shared/charts/spec'
import { explainMarks, outcomeName } from '../marks'
import { type Block, text } from '../report'
import type { ReportedRun } from '../reported-run'

export function chartBlocks(figures: Figure[], runs: ReportedRun[]): Block[] {
  const names = runs.map(outcomeName).join(' and ')
  return [
    text(
      `These charts count the outcomes of ${names}, and only full marks as correct.`,
      ...explainMarks(names, runs),
    ),
    ...figures.flatMap(({ chart, ...words }): Block[] =>
      chart ? [{ kind: 'chart', ...words, spec: chart }] : [],
    ),
    ...figures.flatMap(({ chart, title, caption }) => (chart ? [] : text(`Not drawn: ${title}.`, caption))),
  ]
}
