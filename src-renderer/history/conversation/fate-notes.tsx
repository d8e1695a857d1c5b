import { groupBy, sum, unique } from '#shared/collections'
import { plural } from '#shared/format'
import { type CuePart, isCue, isFootage, MEDIA_NAMES, type Part } from '#shared/nouns/history'
import type { Fate } from '../model/lane'
import { type AttachedRun, useScene } from '../scene'
import styles from './fate-notes.module.css'
import { RunInitials } from './run-initials'

const FORMS = { summary: 'a summary', 'agent-memory': 'an agent’s memory' }

const asFrames = (count: number) => `sent as ${plural(count, 'frame')}`

function describe(fate: Fate | undefined, part: Part, { input }: AttachedRun): string {
  if (!fate || fate.kind === 'original') return ''
  if (fate.kind === 'frames') return asFrames(fate.offsetsMs.length)
  if (fate.kind === 'unsampled') return 'not sampled'
  if (fate.kind === 'dropped') return `not sent: ${fate.reason}`
  if (isCue(part)) return 'sent'
  if (fate.form !== 'caption') return `sent only as ${FORMS[fate.form]}`
  if (fate.writer) return 'model-written caption only'
  if (!input) return 'caption only'
  if (input === 'captions') return 'caption only: the run’s input is captions'
  return isFootage(part) ? 'caption only: no frame was sent' : 'caption only: the file could not be sent'
}

/** Runs that have the same to say share a note. */
function Notes({ of }: { of: (run: AttachedRun) => string[] }) {
  const notes = useScene().runs.flatMap((run) => of(run).flatMap((text) => (text ? { run, text } : [])))
  if (!notes.length) return null
  return (
    <span className={styles.notes}>
      {[...groupBy(notes, ({ text }) => text)].map(([text, alike]) => (
        <span key={text}>
          <RunInitials runs={alike.map(({ run }) => run)} />
          {text}
        </span>
      ))}
    </span>
  )
}

const rankNotes = ({ ranks }: AttachedRun, index: number) =>
  ranks.flatMap(({ rank, start }) => (start.index === index ? `retrieved at rank ${rank}` : [])).slice(0, 1)

const usePartsOf = (index: number) => useScene().strip.turns[index]?.turn.parts ?? []

/**
 * Says what did not reach each run's model as it stands here, and why. What holds for every part of a turn is
 * said once, without `part`; the rest is said by the part.
 */
export function FateNotes({ index, part }: { index: number; part?: number }) {
  const parts = usePartsOf(index)
  const notesOf = (run: AttachedRun) => {
    const fates = run.lane?.fatesOf(index) ?? []
    const words = parts.map((one, at) => describe(fates[at], one, run))
    const isUniform = unique(words).length === 1
    const fate = isUniform === (part === undefined) ? [words[part ?? 0] ?? ''] : []
    return part === undefined ? [...rankNotes(run, index), ...fate] : fate
  }
  return <Notes of={notesOf} />
}

/** All of a turn's notes in one place, with its frames counted together and its cues left to `CueNotes`. */
export function FateSummary({ index }: { index: number }) {
  const parts = usePartsOf(index)
  const notesOf = (run: AttachedRun) => {
    const fates = run.lane?.fatesOf(index) ?? []
    const frames = sum(fates.map((fate) => (fate.kind === 'frames' ? fate.offsetsMs.length : 0)))
    const notes = parts.flatMap((part, at) => {
      const text = frames && isFootage(part) ? asFrames(frames) : describe(fates[at], part, run)
      return isCue(part) ? [] : { text, name: part.kind === 'text' ? 'text' : MEDIA_NAMES[part.kind] }
    })
    const isUniform = unique(notes.map(({ text }) => text)).length === 1
    return unique(notes.map(({ text, name }) => (text && !isUniform ? `${name} ${text}` : text)))
  }
  return <Notes of={notesOf} />
}

/**
 * Few of a recording's cues are ever sent, so it is those that are marked. So is one that was held back for
 * running past the cut-off, since it stands above that line and often holds the answer.
 */
export function CueNotes({ index, part, cue }: { index: number; part: number; cue: CuePart['cue'] }) {
  const { cutoffMs } = useScene()
  const spansCutoff = cutoffMs !== undefined && cue.startMs < cutoffMs && cutoffMs < cue.endMs
  const notesOf = ({ lane }: AttachedRun) => {
    const kind = lane?.fatesOf(index)[part]?.kind
    if (kind === 'derived') return ['sent']
    return spansCutoff && (kind === 'dropped' || kind === 'unsampled')
      ? ['not sent: it runs past the cut-off']
      : []
  }
  return <Notes of={notesOf} />
}
