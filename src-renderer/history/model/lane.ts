import { coverageOf, dropReasonOf, frameOffsetsOf, isOwnCaption, partExposure } from '#shared/nouns/exposure'
import { isFootage } from '#shared/nouns/history'
import type { TurnRange } from '#shared/nouns/references'
import { type Coverage, type Derived, DROP_REASONS, type Place, type Shown } from '#shared/nouns/shown'
import { type Band, placeIn } from './band'
import type { Passage } from './passages'
import type { Spot, Strip } from './strip'

/** What became of one part of a turn. */
export type Fate =
  | { kind: 'original' }
  | { kind: 'frames'; offsetsMs: number[] }
  | { kind: 'derived'; form: Derived['form']; writer?: string }
  | { kind: 'unsampled' }
  | { kind: 'dropped'; reason: string }

export interface SentFrame extends Required<Omit<Spot, 'match'>> {
  offsetMs: number
  place: number
}

/** What one run's model was shown of a history. */
export class Lane {
  /** Turns that were sent whole. Footage never is: see `frames`. */
  readonly whole: Band[] = []
  /** Turns of which something reached the model only as a caption, or not at all. */
  readonly reduced: Band[] = []
  readonly frames: SentFrame[]
  readonly zoom: Shown['zoom']
  /** Each turn's own records, since searching all of them for every turn would be quadratic. */
  private readonly records = new Map<number, Shown>()

  constructor(
    private readonly strip: Strip,
    private readonly shown: Shown,
  ) {
    this.zoom = shown.zoom
    for (const range of shown.sent) this.file(range, (own) => own.sent.push(range))
    for (const entry of shown.derived) this.file(rangeOf(entry.place), (own) => own.derived.push(entry))
    for (const entry of shown.dropped) this.file(rangeOf(entry.place), (own) => own.dropped.push(entry))
    for (const entry of shown.frames ?? [])
      this.file({ from: entry, to: entry }, (own) => own.frames?.push(entry))

    this.frames = (shown.frames ?? []).flatMap(({ offsetsMs, part, ...at }) => {
      const index = strip.indexOf(at)
      const turn = strip.turns[index]
      if (!turn) return []
      return offsetsMs.map((offsetMs, order) => {
        const spot = { index, part, atMs: turn.startMs + offsetMs }
        // In a clip of unknown length, only their order is known.
        const place =
          turn.endMs > turn.startMs ? strip.placeOf(spot) : placeIn(turn, (order + 0.5) / offsetsMs.length)
        return { ...spot, offsetMs, place }
      })
    })
    strip.turns.forEach((band, index) => {
      const kinds = this.fatesOf(index).map(({ kind }) => kind)
      if (!kinds.includes('original') && !kinds.includes('derived')) return
      const bands = kinds.every((kind) => kind === 'original') ? this.whole : this.reduced
      bands.push(...((!kinds.includes('original') && this.stretchesOf(index)) || [band]))
    })
  }

  /** Where only stretches of a turn were told of, those. */
  private stretchesOf(index: number): Band[] | undefined {
    const { strip } = this
    const derived = this.records.get(index)?.derived ?? []
    const spans = derived.flatMap(({ span }) => span ?? [])
    const bands = spans.map(({ startMs, endMs }) => ({
      from: strip.placeOf({ index, atMs: startMs }),
      to: strip.placeOf({ index, atMs: endMs }),
    }))
    // In a clip of unknown length they have no place.
    return spans.length === derived.length && bands.every(({ from, to }) => from < to) ? bands : undefined
  }

  /** One for each part of the turn. */
  fatesOf(index: number): Fate[] {
    const placed = this.strip.turns[index]
    if (!placed) return []
    const own = this.records.get(index) ?? { sent: [], derived: [], dropped: [] }
    return placed.turn.parts.map((held, part): Fate => {
      const derived = own.derived.find(
        ({ place, isBesideOriginal }) => !isBesideOriginal && (place.kind !== 'part' || place.part === part),
      )
      if (derived) return { kind: 'derived', form: derived.form, writer: derived.writer }
      if (partExposure(own, placed, part) === 'original') {
        return isFootage(held)
          ? { kind: 'frames', offsetsMs: frameOffsetsOf(own, { ...placed.at, part }) }
          : { kind: 'original' }
      }
      const reason = dropReasonOf(own, placed.at, part)
      if (reason) return { kind: 'dropped', reason: DROP_REASONS[reason] }
      return own.sent.length ? { kind: 'unsampled' } : { kind: 'dropped', reason: 'no reason was recorded' }
    })
  }

  get hasWritten(): boolean {
    return this.shown.derived.some(({ writer }) => writer)
  }

  /** The model-written captions of a turn. */
  writtenOf(index: number): Derived[] {
    return this.records.get(index)?.derived.filter(({ writer }) => writer) ?? []
  }

  /** By the rule that explains misses, but for this passage alone: the question's own media is no part of it. */
  coverageOf({ pointers }: Passage): Coverage {
    const { derived, dropped } = this.shown
    return coverageOf(this.strip.history, pointers, {
      ...this.shown,
      derived: derived.filter((entry) => !isOwnCaption(entry)),
      dropped: dropped.filter(({ place }) => place.kind !== 'question'),
    })
  }

  private file(range: TurnRange | undefined, add: (own: Shown) => void): void {
    if (!range) return
    for (let index = this.strip.indexOf(range.from); index <= this.strip.indexOf(range.to); index++) {
      const own = this.records.get(index) ?? { sent: [], derived: [], dropped: [], frames: [] }
      this.records.set(index, own)
      add(own)
    }
  }
}

const rangeOf = (place: Place): TurnRange | undefined =>
  place.kind === 'question' ? undefined : place.kind === 'turns' ? place : { from: place, to: place }
