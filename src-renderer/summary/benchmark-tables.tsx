import { useState } from 'react'
import { unique } from '#shared/collections'
import { formatCount, plural } from '#shared/format'
import { formatMetric } from '#shared/nouns/metric'
import type { BenchmarkInfo } from '../api/types'
import { Part } from '../figures/part'
import { RowsLink } from '../figures/rows-link'
import { RunLetter } from '../ui/badge'
import { Checkbox } from '../ui/field'
import form from '../ui/form.module.css'
import { Notice } from '../ui/notice'
import { Scroller } from '../ui/scroller'
import type { Attached } from './attached'
import styles from './benchmark-tables.module.css'
import { type Block, type Line, layOutTables } from './table-layout'

export function BenchmarkTables({ runs, benchmark }: { runs: Attached[]; benchmark: BenchmarkInfo }) {
  const [showsPublished, setShowsPublished] = useState(false)
  const published = showsPublished ? benchmark.published : []
  const blocks = layOutTables(
    runs.map(({ summary }) => summary.table.rows),
    published,
  )
  const sources = unique(published.map(({ source }) => source))
  return (
    <Part
      title={`${benchmark.title}'s table`}
      aside={
        benchmark.published.length > 0 && (
          <Checkbox checked={showsPublished} onChange={setShowsPublished}>
            Published scores
          </Checkbox>
        )
      }
    >
      <p className={form.note}>
        Official is the authors' own rule, faults included, for comparison with papers. Careful is MemScope's
        reading, which sets the outcomes and alone holds your overrides.
      </p>
      {runs.map((run) => (
        <Incomplete key={run.position} {...run} />
      ))}
      {runs.map((run) => (
        <Differing key={run.position} {...run} />
      ))}
      <Scroller className={styles.blocks} label="Figures">
        {blocks.map((block) => (
          <BlockTable
            key={block.groups[0]?.name}
            block={block}
            isCompared={runs.length > 1}
            sources={sources}
          />
        ))}
      </Scroller>
      {sources.map((source, at) => (
        <p key={source} className={form.note}>
          <sup>{at + 1}</sup> Published, not measured here, and not narrowed by any filter. {source}
        </p>
      ))}
    </Part>
  )
}

/** Said again here, since this is the table that gets copied, and the run's own warning is screens away. */
function Incomplete({ summary: { name, overrides } }: Attached) {
  if (overrides.without.isComplete) return null
  return (
    <Notice tone="warning">{name} is incomplete, so its figures cannot be compared with a paper's.</Notice>
  )
}

function Differing({ summary, position, isCompared, facetOf }: Attached) {
  const count = summary.table.differing.length
  if (!count) return null
  return (
    <p className={form.row}>
      {isCompared && <RunLetter position={position} />}
      <RowsLink facet={facetOf('readings')} values={['differ']} count={count}>
        The two readings differ on {plural(count, 'question')}
      </RowsLink>
    </p>
  )
}

interface BlockTableProps {
  block: Block
  isCompared: boolean
  sources: string[]
}

function BlockTable({ block: { labels, counts, groups }, isCompared, sources }: BlockTableProps) {
  const heading = (line: Line) =>
    line.reading === 'published' ? (
      <>
        {line.system}, published<sup>{sources.indexOf(line.source) + 1}</sup>
      </>
    ) : (
      <>
        {isCompared && <RunLetter position={line.position} />} {line.reading}
      </>
    )
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <td colSpan={2} />
          {labels.map((label, at) => (
            <th key={at} scope="col">
              {label}
              {counts && <Count count={counts[at] ?? 0} />}
            </th>
          ))}
        </tr>
      </thead>
      {groups.map(({ name, lines }) => (
        <tbody key={name}>
          {lines.map((line, at) => (
            <tr key={at} data-reading={line.reading}>
              {at === 0 && (
                <th scope="rowgroup" rowSpan={lines.length} className={styles.group}>
                  {name}
                </th>
              )}
              <th scope="row" className={styles.reading}>
                {heading(line)}
              </th>
              <Figures line={line} showsCounts={!counts} />
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  )
}

const Count = ({ count }: { count: number }) => (
  <span className={styles.count}> n = {formatCount(count)}</span>
)

function Figures({ line, showsCounts }: { line: Line; showsCounts: boolean }) {
  if (line.reading !== 'published' && line.isMissing) {
    return (
      <td colSpan={line.cells.length} className={styles.missing}>
        needs a judge
      </td>
    )
  }
  return line.cells.map(({ value, unit, count }, at) => (
    <td key={at}>
      {formatMetric(value, unit)}
      {showsCounts && !!count && <Count count={count} />}
    </td>
  ))
}
