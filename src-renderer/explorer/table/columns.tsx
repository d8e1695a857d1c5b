import { AudioLines, Film, Image, PenLine, Tag } from 'lucide-react'
import type { ReactNode } from 'react'
import { keysOf, unique } from '#shared/collections'
import { formatCount } from '#shared/format'
import { CAUSES } from '#shared/nouns/verdict'
import type { QuestionRow } from '../../api/types'
import { runLetter, runTone } from '../../ui/badge'
import { OutcomeBadge } from '../../ui/outcome-badge'
import styles from './table.module.css'

export interface Column {
  /** Also its name in the address, as `sort`. */
  id: string
  title: string
  /** The position of the run that it belongs to. */
  run?: number
  /** Until it is dragged. The question has none, and takes the room that is left. */
  width?: number
  /** Until it is chosen or hidden, it shows in a pane at least this wide. */
  appearsAt: number
  className?: string
  show: (row: QuestionRow) => ReactNode
}

const MEDIA_ICONS = { image: Image, audio: AudioLines, video: Film }
const SIZES = { sessions: 'Sessions', turns: 'Turns', evidence: 'Evidence', distance: 'Distance' } as const

/** A narrower pane has room only for an outcome's icon. */
const SPELLS_OUTCOMES_AT = 620

const clipped = (text: string | null | undefined) => <span title={text ?? undefined}>{text}</span>

export function questionColumns(
  runCount: number,
  paneWidth: number,
  typeLabels: Record<string, string> = {},
): Column[] {
  const labels = new Map(Object.entries(typeLabels))
  const hasRuns = runCount > 0
  return [
    {
      id: 'id',
      title: 'Id',
      width: 104,
      appearsAt: hasRuns ? 1040 : 680,
      className: styles.id,
      show: ({ id }) => <bdi title={id}>{id}</bdi>,
    },
    { id: 'text', title: 'Question', appearsAt: 0, show: (row) => <QuestionText {...row} /> },
    {
      id: 'type',
      title: 'Type',
      width: 148,
      appearsAt: hasRuns ? 820 : 560,
      className: styles.quiet,
      show: ({ type }) => clipped(labels.get(type) ?? type),
    },
    {
      id: 'gold',
      title: 'Gold',
      width: 148,
      appearsAt: hasRuns ? 1040 : 820,
      className: styles.quiet,
      show: ({ gold }) => clipped(gold ?? 'withheld'),
    },
    ...keysOf(SIZES).map(
      (size): Column => ({
        id: size,
        title: SIZES[size],
        width: 80,
        appearsAt: Infinity,
        className: styles.number,
        show: ({ sizes }) => (sizes[size] === null ? '–' : formatCount(sizes[size])),
      }),
    ),
    ...Array.from({ length: runCount }, (_, run) => runColumns(run, paneWidth)).flat(),
  ]
}

function runColumns(run: number, paneWidth: number): Column[] {
  const letter = runTone(run)
  const optional = { run, appearsAt: Infinity, className: styles.quiet }
  return [
    {
      id: `${letter}.outcome`,
      title: 'Outcome',
      run,
      width: paneWidth < SPELLS_OUTCOMES_AT ? 36 : 112,
      appearsAt: 0,
      className: styles.outcome,
      show: ({ results: { [run]: result } }) =>
        result ? (
          <OutcomeBadge outcome={result.outcome} title={result.cause ? CAUSES[result.cause] : undefined} />
        ) : (
          <span title="Not in this run">–</span>
        ),
    },
    {
      ...optional,
      id: `${letter}.answer`,
      title: 'Answer',
      width: 128,
      show: ({ results }) => clipped(results[run]?.answer),
    },
    {
      ...optional,
      id: `${letter}.cause`,
      title: 'Cause',
      width: 140,
      show: ({ results }) => clipped(results[run]?.cause),
    },
  ]
}

function QuestionText({ text, has, tags: ownTags, results }: QuestionRow) {
  const tags = unique([...results.flatMap((result) => result?.errorTags ?? []), ...ownTags])
  return (
    <div className={styles.text}>
      {clipped(text)}
      {tags.length > 0 && (
        <small className={styles.tags}>
          <Tag size={11} aria-label="tagged" />
          {clipped(tags.join(', '))}
        </small>
      )}
      {results.some((result) => result?.isOverridden) && <PenLine size={12} aria-label="overridden" />}
      {has.map((kind) => {
        const Icon = MEDIA_ICONS[kind]
        return <Icon key={kind} size={12} aria-label={`has ${kind}`} />
      })}
    </div>
  )
}

export const fullTitle = ({ title, run }: Column): string =>
  run === undefined ? title : `${title} of ${runLetter(run)}`
