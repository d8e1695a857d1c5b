import { type Part as HistoryPart, isCue, type MediaPart, type Turn } from '#shared/nouns/history'
import type { PlacedTurn } from '#shared/nouns/references'
import type { Input } from '#shared/nouns/run'
import type { DropReason, Shown } from '#shared/nouns/shown'
import type { LocateMedia } from '../library/locate-media'
import { missingMediaMessage } from '../library/missing-media'
import { type ImageEncoding, MediaError } from '../media/sources'
import { sendsOriginals } from '../memory/presentation'
import { MISFIT_REMEDY } from '../memory/presenter'
import type { Original } from './handover'
import type { Part } from './protocol'

/** A file may run on past the end that its dataset gives it, so this near a cut-off its true length counts. */
const OVERRUN_MS = 60_000

export interface Delivery {
  /** The first cut-off at which the part may be known. */
  dueMs: number
  part: Part<Original>
}

export interface Terms {
  input: Input
  isTrimmed: boolean
  encoding: ImageEncoding
  locate: LocateMedia
  /** The cues that the run asks for. */
  cues: Set<HistoryPart>
  /** Those of the history's questions, earliest first, up to that of the one being asked. */
  cutoffsMs: number[]
}

/** What an agent is given of a turn under a run's input, and when. What is not over by the last cut-off is withheld. */
export function deliveriesOf({ at, turn }: PlacedTurn, terms: Terms) {
  const ahead = terms.cutoffsMs.filter((cutoffMs) => cutoffMs >= (turn.startMs ?? -Infinity))
  const deliveries: Delivery[] = []
  const unread: Shown['dropped'] = []
  const turnEndMs = turn.endMs ?? -Infinity

  function deliver(part: Part<Original>, knownAtMs: number): void {
    const dueMs = ahead.find((cutoffMs) => cutoffMs >= knownAtMs)
    if (dueMs !== undefined) deliveries.push({ dueMs, part })
  }

  function original({ kind, label, atMs }: MediaPart, file: string): void {
    if (kind === 'video') deliveries.push(...piecesOfClip(file, label, turn, ahead))
    else {
      const path: Original =
        kind === 'audio' ? { kind, file } : { kind, source: { file, encoding: terms.encoding } }
      deliver({ kind, path, label, startMs: atMs, endMs: atMs }, atMs ?? turnEndMs)
    }
  }

  function medium(part: MediaPart): DropReason | undefined {
    const { kind: of, label, caption, timedCaptions = [] } = part
    const wantsFile = sendsOriginals(terms.input)
    const file = wantsFile && terms.locate(part.path)
    if (file) original(part, file)
    else if (wantsFile && !terms.isTrimmed)
      throw new MediaError(`${missingMediaMessage(part)} ${MISFIT_REMEDY}`)
    if (terms.input === 'text') return 'modality'
    if (file && terms.input === 'raw') return undefined
    if (caption)
      deliver({ kind: 'caption', of, text: caption, label }, Math.max(part.atMs ?? -Infinity, turnEndMs))
    for (const timed of timedCaptions) {
      // One that a cut-off has shortened is replaced at the next, and an agent cannot be made to forget it.
      const isProvisional = timed.endMs < turnEndMs
      deliver({ kind: 'caption', of, label, ...timed }, timed.endMs + (isProvisional ? 1 : 0))
    }
    if (file || caption || timedCaptions.length) return undefined
    return wantsFile ? 'missing-media' : 'modality'
  }

  for (const [position, part] of turn.parts.entries()) {
    if (isCue(part)) {
      if (terms.cues.has(part)) deliver({ kind: 'text', text: part.text, ...part.cue }, part.cue.endMs)
    } else if (part.kind === 'text') deliver({ kind: 'text', text: part.text }, turnEndMs)
    else {
      const reason = medium(part)
      if (reason) unread.push({ place: { kind: 'part', ...at, part: position }, reason })
    }
  }
  return { deliveries, unread }
}

/** A clip is cut at each cut-off that falls within it. */
function piecesOfClip(file: string, label: string | undefined, turn: Turn, cutoffsMs: number[]): Delivery[] {
  const { startMs: clipStartMs = 0, endMs: clipEndMs = Infinity } = turn
  return cutoffsMs.flatMap((dueMs, position): Delivery[] => {
    const startMs = cutoffsMs[position - 1] ?? clipStartMs
    if (startMs >= Math.min(dueMs, clipEndMs)) return []
    const isWhole = startMs === clipStartMs && dueMs >= clipEndMs + OVERRUN_MS
    const window = isWhole ? undefined : { startMs: startMs - clipStartMs, endMs: dueMs - clipStartMs }
    const endMs = turn.endMs === undefined ? undefined : Math.min(dueMs, clipEndMs)
    return [{ dueMs, part: { kind: 'video', path: { kind: 'video', file, window }, label, startMs, endMs } }]
  })
}
