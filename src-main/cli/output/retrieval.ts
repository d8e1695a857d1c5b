import { keysOf } from '#shared/collections'
import { formatPercent, plural } from '#shared/format'
import { RETRIEVAL_MEASURES, type RetrievalScores } from '#shared/nouns/retrieval'
import { columns } from './layout'

export const describeRetrieval = ({ questions, unit, at }: RetrievalScores): string =>
  `Retrieval by ${unit}, over ${plural(questions, 'answerable question')} with known evidence\n${columns([
    ['k', ...Object.values(RETRIEVAL_MEASURES)],
    ...at.map((row) => [row.k, ...keysOf(RETRIEVAL_MEASURES).map((name) => formatPercent(row[name]))]),
  ])}`
