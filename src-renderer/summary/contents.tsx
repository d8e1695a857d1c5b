import type { ComponentType } from 'react'
import type { BenchmarkInfo, Outputs } from '../api/types'
import { Column, Halves } from '../figures/page'
import type { View } from '../state/address'
import type { Attached } from './attached'
import { BenchmarkTables } from './benchmark-tables'
import { ByFacet } from './by-facet'
import { Causes } from './causes'
import type { Chapter } from './chapters'
import { Comparison } from './comparison/comparison'
import { EvidenceRecall } from './evidence-recall'
import { Figures } from './figures'
import { Judges } from './judges'
import { External, Repeats, Settings } from './method'
import { Outcomes } from './outcomes'
import { ProbeFindings } from './probe-findings'
import { ReplyCosts } from './reply-costs'
import { Retrieval } from './retrieval'
import { Agreement } from './review/agreement'
import { ErrorTags } from './review/error-tags'
import { Overlay } from './review/overlay'
import { Overrides } from './review/overrides'
import { hasFigures } from './table-layout'
import { Usage } from './usage'

interface Subject {
  view: View
  each: Attached[]
  benchmark: BenchmarkInfo
  diff: Outputs['runs']['summary']['diff']
}

/** The summary in the order of reading: how well, why not better, where not, at what cost, and how it was run. */
export function chaptersOf({ view, each, benchmark, diff }: Subject): Chapter[] {
  const hasScores = each.some(({ summary }) => summary.scored > 0)
  const hasReplies = each.some(({ summary }) => summary.headline.basis !== 'retrieval')
  const forEach = (Section: ComponentType<Attached>) =>
    each.map((run) => <Section key={run.position} {...run} />)
  const outcomes = hasReplies && forEach(Outcomes)
  const causes = hasScores && forEach(Causes)
  const recall = (
    <>
      {hasReplies && forEach(EvidenceRecall)}
      {forEach(Retrieval)}
    </>
  )
  return [
    diff && { title: 'Comparison', content: <Comparison view={view} diff={diff} /> },
    {
      title: 'Results',
      // The short parts of one run are stacked, to stand beside its long list of causes.
      content:
        each.length > 1 ? (
          <Halves>
            {outcomes}
            {causes}
            {recall}
          </Halves>
        ) : (
          <Halves>
            <Column>
              {outcomes}
              {recall}
            </Column>
            {causes}
          </Halves>
        ),
    },
    each.some(({ summary }) => summary.probes.length > 0) && {
      title: 'Probes',
      content: <Halves>{forEach(ProbeFindings)}</Halves>,
    },
    hasScores && {
      title: 'Slices',
      content: (
        <Halves>
          <ByFacet view={view} />
        </Halves>
      ),
    },
    hasScores && {
      title: 'Evidence',
      content: (
        <Halves>
          <Figures view={view} topic="evidence" />
        </Halves>
      ),
    },
    each.some(({ summary }) => hasFigures(summary.table.rows)) && {
      title: 'Official metrics',
      content: <BenchmarkTables runs={each} benchmark={benchmark} />,
    },
    hasScores && {
      title: 'Review',
      content: (
        <Halves>
          {forEach(ErrorTags)}
          {forEach(Agreement)}
          {forEach(Overrides)}
          {forEach(Overlay)}
        </Halves>
      ),
    },
    hasReplies && {
      title: 'Replies and cost',
      content: (
        <Halves>
          <Figures view={view} topic="letters" />
          <Figures view={view} topic="tokens" />
          <Figures view={view} topic="latency" />
          <ReplyCosts view={view} runs={each} />
          {forEach(Usage)}
        </Halves>
      ),
    },
    {
      title: 'Method',
      content: (
        <Halves>
          {forEach(Settings)}
          {!hasReplies && forEach(Usage)}
          {forEach(Judges)}
          {forEach(Repeats)}
          {forEach(External)}
        </Halves>
      ),
    },
  ].filter((chapter) => !!chapter)
}
