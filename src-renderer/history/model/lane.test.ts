import { expect, test } from 'vitest'
import type { Shown } from '#shared/nouns/shown'
import { at, historyOf, medium, said, week } from '#test/histories'
import { Lane } from './lane'
import { placeEvidence } from './passages'
import { Strip } from './strip'

const range = (from: [number, number], to = from) => ({
  from: { session: from[0], turn: from[1] },
  to: { session: to[0], turn: to[1] },
})

const chat = new Strip(
  historyOf(
    [said('old'), said('look', medium('image', 'a'))],
    [said('hear', medium('audio', 'b')), said('new')],
  ),
)
const shown: Shown = {
  sent: [range([0, 1], [1, 1])],
  derived: [{ place: { kind: 'part', session: 0, turn: 1, part: 1 }, form: 'caption', text: 'a kite' }],
  dropped: [
    { place: { kind: 'turns', ...range([0, 0]) }, reason: 'not-recalled' },
    { place: { kind: 'part', session: 1, turn: 0, part: 1 }, reason: 'missing-media' },
    { place: { kind: 'question' }, reason: 'modality' },
  ],
}

test('each part says how it reached the model, or why it did not', () => {
  const lane = new Lane(chat, shown)
  expect([0, 1, 2, 3].map((index) => lane.fatesOf(index))).toEqual([
    [{ kind: 'dropped', reason: 'left out by the memory' }],
    [{ kind: 'original' }, { kind: 'derived', form: 'caption' }],
    [{ kind: 'original' }, { kind: 'dropped', reason: 'file missing' }],
    [{ kind: 'original' }],
  ])
  expect(lane.whole).toEqual(chat.turns.slice(3))
  expect(lane.reduced).toEqual(chat.turns.slice(1, 3))
})

test('each passage has its own coverage', () => {
  const lane = new Lane(chat, shown)
  const coverages = chat.turns.map(({ at }) =>
    lane.coverageOf(placeEvidence(chat, [{ kind: 'turn', ...at }]).passages[0]),
  )
  expect(coverages).toEqual(['not-shown', 'derived', 'partial', 'shown'])
})

test('video is never shaded as seen: only its frames are ticked', () => {
  const strip = new Strip(week())
  const lane = new Lane(strip, {
    sent: [range([0, 0], [6, 719])],
    frames: [{ session: 3, turn: 360, part: 0, offsetsMs: [0] }],
    derived: [],
    dropped: [],
  })
  expect([lane.whole, lane.reduced]).toEqual([[], []])
  expect(lane.frames).toMatchObject([{ atMs: at(4, 14), place: expect.closeTo(0.5) }])
  expect(lane.fatesOf(0)).toEqual([{ kind: 'unsampled' }])
})

test('a caption of one stretch hatches that stretch alone', () => {
  const film = new Strip(
    historyOf([{ role: 'user', startMs: 0, endMs: 40_000, parts: [medium('video', 'v')] }]),
  )
  const place = { kind: 'part', session: 0, turn: 0, part: 0 } as const
  const span = { startMs: 10_000, endMs: 20_000 }
  const derived = [{ place, form: 'caption', text: 'a heron', span, writer: 'eyes' } as const]
  const lane = new Lane(film, { sent: [range([0, 0])], derived, dropped: [] })
  expect(lane.reduced).toEqual([{ from: 0.25, to: 0.5 }])
})
