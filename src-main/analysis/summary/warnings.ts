import { unique } from '#shared/collections'
import { formatPercent, plural } from '#shared/format'
import { isImported } from '#shared/nouns/imported-run'
import { isNoModel } from '#shared/nouns/memory'
import { modelLabel } from '#shared/nouns/model'
import { isProbe } from '#shared/nouns/probe'
import { pickedBy } from '#shared/query/by-results'
import { polarityOf } from '../../scoring/reader/polarity'
import { asScored } from '../results/rescored'
import type { Result, RunResults } from '../results/results'
import { benchmarkTable } from '../scores/benchmark-table'
import { importWarnings } from '../scores/file-verdicts'
import { readBothWays } from '../scores/readings'
import type { Standing } from '../scores/standing'
import type { View } from '../views/view'

/** Anything but text means that there is nothing to say. */
type Warning = string | number | false | undefined

/** What a reader of a run's figures on the `rows` of a view must know. */
export const warningsAbout = (
  view: View,
  results: RunResults,
  rows: Result[],
  standing: Standing,
): string[] =>
  [
    ...view.filter.warnings,
    isProbe(results.run) &&
      'This is a probe. Its questions were picked by another run’s outcomes, so its figures are no score of the model.',
    pickedBy(results.run) &&
      `The run's questions were picked by their results (${pickedBy(results.run)}), so its figures are no score of the model.`,
    ...onGaps(results, rows, standing),
    ...importWarnings(results, rows),
    ...onReview(rows, standing),
    ...onScoring(results, rows),
    ...onReplies(rows),
    ...onMethod(results),
  ].filter((warning) => typeof warning === 'string')

function onGaps(
  results: RunResults,
  rows: Result[],
  { isComplete, scored, counts, overrides }: Standing,
): Warning[] {
  const { run, index, byId } = results
  const { about, scoring } = index.benchmark
  const { lacking } = benchmarkTable(results, rows)
  const countedAsWrong = scoring.countsFailuresAsWrong
    ? rows.filter((result) => readBothWays(results, asScored(result))?.careful === null).length
    : 0
  const fate = countedAsWrong
    ? `By ${about.title}'s rule the official ones count ${plural(countedAsWrong, 'question')} without a reply or a verdict as wrong; accuracy leaves those out.`
    : 'They leave out the questions that have no verdict.'
  const isResumable = !isImported(run.config) && lacking.some((id) => byId.has(id))
  const stale = rows.filter(({ isStale }) => isStale).length
  const { shard } = run.config.selection
  return [
    !overrides.without.isComplete &&
      (scored || countedAsWrong) &&
      `The run is incomplete${isComplete ? ' but for its overrides' : ''}, so its figures cannot be compared with others'. ${fate}`,
    lacking.length &&
      `Figures that follow chains of answers are blank, for want of a score on ${plural(lacking.length, 'earlier turn')}. ${isResumable ? 'Resume the run.' : 'Run whole dialogues.'}`,
    scored &&
      counts['no-key'] &&
      `${plural(counts['no-key'], 'question has', 'questions have')} no key, so every figure is of the rest alone.`,
    stale &&
      `${plural(stale, 'result is', 'results are')} stale: the question or its history has changed since. They count in accuracy as they were scored, but not in the benchmark's table.`,
    shard && shard.count > 1 && `This is shard ${shard.index} of ${shard.count}.`,
    index.dataset.skippedCount &&
      `The dataset lacks ${plural(index.dataset.skippedCount, 'record')} that could not be read.`,
  ]
}

function onReview(rows: Result[], { accuracy, overrides }: Standing): Warning[] {
  const { count, stale, without } = overrides
  const amended = rows.filter(({ overlay }) => overlay).length
  return [
    count &&
      `Outcomes, accuracy and the careful reading hold ${plural(count, 'override')} by the researcher: accuracy is ${formatPercent(accuracy)} with and ${formatPercent(without.accuracy)} without. Official figures hold none.`,
    stale &&
      `${plural(stale, 'override is', 'overrides are')} stale and not counted: the question or its key has changed since.`,
    amended &&
      `The gold overlay corrects or excludes ${plural(amended, 'question')}. Only the figures marked "with the overlay" hold it.`,
  ]
}

/** Results that the typed match scored. A bare yes or no leaves it no more room than an option would. */
function typedMatches(results: RunResults, rows: Result[]): Result[] {
  const typed = rows.filter(({ verdict }) => verdict?.scorer === 'typed-match' && verdict.score !== null)
  const isClosed = (result: Result) => {
    const readings = readBothWays(results, result)
    return readings?.official && polarityOf(readings.answered.question.gold.answer)
  }
  return typed.every(isClosed) ? [] : typed
}

function onScoring(results: RunResults, rows: Result[]): Warning[] {
  const { index } = results
  const typed = typedMatches(results, rows)
  const rubrics = typed.filter(({ id }) => index.find(id)?.question.gold?.isRubric).length
  const answers = plural(typed.length, 'free-text answer')
  return [
    typed.length &&
      (index.benchmark.scoring.judge
        ? `Accuracy rests on a typed match of ${answers}, so it is not the official score. A judge can score them.`
        : `Accuracy rests on a typed match of ${answers}. The official figures do not, and need no judge.`),
    rubrics &&
      `${plural(rubrics, 'question has', 'questions have')} a rubric for an answer, which only a judge can apply. Without one they count as wrong.`,
  ]
}

function onMethod({ run: { config }, index }: RunResults): Warning[] {
  if (isImported(config)) return []
  return [
    // Its memory is still called full, and its table looks like any other.
    config.input === 'text' &&
      config.memory !== 'none' &&
      !isNoModel(config.model) &&
      index.benchmark.protocol.inputs[0] !== 'text' &&
      index.dataset.media.total > 0 &&
      'The input is text alone: the model was shown none of the history’s pictures, sound or video.',
    config.captioner &&
      `Captions that the dataset lacks are model-written, by ${modelLabel(config.captioner)}, so these figures measure that model too.`,
    config.memory === 'zoom' &&
      "The model picked its frames by MemScope's own zoom procedure, which is neither the benchmark's protocol nor a reproduction of a published agent.",
  ]
}

function onReplies(rows: Result[]): Warning[] {
  const predictions = rows.flatMap(({ prediction }) => prediction ?? [])
  const truncated = predictions.filter(({ isTruncated }) => isTruncated).length
  const cached = predictions.filter(({ isCached }) => isCached).length
  const omitted = unique(predictions.flatMap(({ omittedParameters = [] }) => omittedParameters))
  return [
    truncated && `${plural(truncated, 'reply', 'replies')} ran into the output limit.`,
    cached &&
      `${plural(cached, 'reply', 'replies')} came from the cache: not a new sample of the model, and not in this run's usage.`,
    omitted.length && `The model refused these settings, so they were left out: ${omitted.join(', ')}.`,
  ]
}
