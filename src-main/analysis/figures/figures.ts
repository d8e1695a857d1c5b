import type { Figure, ScopedFigure } from '#shared/charts/spec'
import { plural } from '#shared/format'
import { isProbe } from '#shared/nouns/probe'
import { isScored } from '#shared/nouns/verdict'
import { PICKED_BY_RESULTS, pickedBy, picksByResults } from '#shared/query/by-results'
import { resultsAt } from '../breakdowns/slices'
import { isOverridden } from '../results/decision'
import { describeScope } from '../views/scope'
import type { View } from '../views/view'
import {
  distanceFigure,
  facetFigure,
  markedEvidenceFigures,
  positionFigure,
  weakestFigure,
} from './facet-figures'
import { caption } from './marks'
import { causesFigure, latencyFigure, lettersFigure, tokensFigure } from './reply-figures'

/** Without a key, or before any verdict, a figure of accuracy has nothing to show and nothing to explain. */
const ifScored = (figuresOf: (view: View) => Figure[]) => (view: View) =>
  view.runs.some((results) => resultsAt(view, results).some(({ outcome }) => isScored(outcome)))
    ? figuresOf(view)
    : []

/** The figures of a view's one or two runs that need no choice from the researcher, in the order of reading. */
export const FIGURES = {
  types: ifScored((view) => [facetFigure(view, 'type')]),
  weakest: ifScored((view) => view.runs.map((results) => weakestFigure(view, results))),
  evidence: ifScored((view) => [distanceFigure(view), positionFigure(view), ...markedEvidenceFigures(view)]),
  causes: ifScored((view) => [causesFigure(view)]),
  letters: (view) => view.runs.flatMap((results) => lettersFigure(view, results) ?? []),
  tokens: ifScored((view) => [tokensFigure(view)]),
  latency: (view) => [latencyFigure(view)],
} satisfies Record<string, (view: View) => Figure[]>

export function scoped(view: View, figures: Figure[]): ScopedFigure[] {
  const names = view.runs.map((results) => {
    const overrides = resultsAt(view, results).filter(isOverridden).length
    const picked =
      isProbe(results.run) || pickedBy(results.run) ? ', on questions picked by their results' : ''
    return `${results.run.name}${picked}${overrides ? `, with ${plural(overrides, 'override')}` : ''}`
  })
  const scope = caption(
    `${names.length > 1 ? 'Runs' : 'Run'}: ${names.join('; ')}.`,
    describeScope(view),
    picksByResults(view.where) && PICKED_BY_RESULTS,
    "Outcomes are by MemScope's careful reading, and no official score.",
  )
  return figures.map((figure) => ({ ...figure, scope }))
}

export const allFigures = (view: View): Figure[] =>
  Object.values(FIGURES).flatMap((figuresOf) => figuresOf(view))
