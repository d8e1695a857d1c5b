import { formatCount, formatInterval, formatUsd, listSome, plural } from '#shared/format'
import type { Board, BoardRow, Ranking } from '../../analysis/board/board'
import type { AcrossLengths } from '../../analysis/board/lengths'
import type { Estimate } from '../../analysis/statistics/bootstrap'
import { columns, paragraphs } from './layout'

type Estimates = Record<number, Estimate | null>

export function describeBoard(board: Board, estimates: Estimates, lengths: AcrossLengths | null): string {
  const { dataset, runs, rankings, dividedBy, unranked, questions, missedByAll } = board
  if (!rankings.length && !unranked.length) return `No run on ${dataset} has any of these questions.`
  const leftOut = runs.flatMap(({ name, isChosen }) => (isChosen ? [] : name))
  return paragraphs(
    leftOut.length > 0 && `Left out: ${listSome(leftOut)}.`,
    dividedBy.length > 0 &&
      `These runs differ in their ${dividedBy.join(' and ')}, so each is ranked only among its like.`,
    questions.common < questions.any &&
      `Every run asked ${formatCount(questions.common)} of the ${plural(questions.any, 'question')}${questions.common ? ': --common ranks them on those' : ''}.${leftOut.length ? '' : ' To leave runs out, name the others after the dataset.'}`,
    ...rankings.map((ranking) => describeRanking(ranking, estimates)),
    unranked.length > 0 && `Not ranked\n${describeRows(unranked, estimates)}`,
    !!lengths?.lines.length && describeLengths(lengths),
    missedByAll.questions.length > 0 &&
      `Missed by every run that scored them: ${plural(missedByAll.questions.length, 'question')}. "memscope questions" lists them under the query ${missedByAll.where}`,
  )
}

const describeRanking = ({ questions, judge, rows, mismatches }: Ranking, estimates: Estimates) =>
  [
    `${plural(questions, 'question')}, ${judge ? `judged by ${judge}` : 'no judge'}`,
    describeRows(rows, estimates),
    ...mismatches.map(
      ({ name, values }) =>
        `May explain part of a gap. ${name}: ${values.map(({ value, runs }) => `${value} (${listSome(runs)})`).join('; ')}`,
    ),
  ].join('\n')

const describeRows = (rows: BoardRow[], estimates: Estimates) =>
  columns([
    ['#', 'run', 'model', 'memory', 'input', 'score', '95% interval', 'cost', 'metric'],
    ...rows.map(({ id, rank, name, model, memory, input, headline, costUsd }) => {
      const { interval, warning } = estimates[id] ?? {}
      const range = interval ? `${formatInterval(interval)}${warning ? ' (few histories)' : ''}` : '–'
      return [
        rank ?? '–',
        name,
        model,
        memory,
        input,
        headline.text,
        range,
        formatUsd(costUsd),
        headline.label,
      ]
    }),
  ])

const describeLengths = ({ lengths, lines }: AcrossLengths) =>
  columns([
    ['Across lengths', 'n', ...lengths, 'metric'],
    ...lines.map(({ label, questions, points, metric }) => [
      label,
      questions,
      ...points.map((point) => point?.headline.text ?? '–'),
      metric,
    ]),
  ])
