import { expect, test } from 'vitest'
import { at, chatOf, clip, historyOf, said, week } from '#test/histories'
import { clipsOf, frameAt, middleOfFrame, playheadAt } from './clips'
import { formatMoment, sessionName } from './clock'
import { Strip } from './strip'

test('a chat fills the strip, with more room for longer turns', () => {
  const strip = new Strip(historyOf([said('a'.repeat(20)), said('a'.repeat(220))], [said('a'.repeat(320))]))
  expect(strip.isTimed).toBe(false)
  expect(strip.turns.map(({ from, to }) => [from, to])).toEqual([
    [0, 0.125],
    [0.125, 0.5],
    [0.5, 1],
  ])
  expect([0, 0.2, 0.5, 1].map((place) => strip.spotAt(place).index)).toEqual([0, 1, 2, 2])
})

test('every turn of 500 sessions is found again at its own place', () => {
  const strip = new Strip(chatOf(500, 4))
  const found = strip.turns.map(({ from, to }) => strip.spotAt((from + to) / 2).index)
  expect(found).toEqual(strip.turns.map(({ at }) => strip.indexOf(at)))
})

test('a week is laid out by its clock, without the nights', () => {
  const strip = new Strip(week())
  expect(strip.placeOfTime(at(4, 14))).toBeCloseTo(0.5)
  expect(strip.placeOfTime(at(2, 23))).toBeCloseTo(2 / 7)
  expect(strip.placeOfTime(at(1, 0))).toBe(0)
  expect(strip.spotAt(0.5).atMs).toBeCloseTo(at(4, 14))
  expect(formatMoment(strip, at(4, 9, 65))).toBe('Day 4, 09:01:05')
  expect(sessionName(strip, 3)).toBe('Day 4')
})

test('a long break in a day is shortened, and times keep their order', () => {
  const strip = new Strip(historyOf([clip(at(1, 9), at(1, 9, 30)), clip(at(1, 19), at(1, 19, 30))]))
  expect(strip.turns.map(({ from, to }) => to - from > 0.45)).toEqual([true, true])
  expect(strip.placeOfTime(at(1, 14, 15))).toBeCloseTo(0.5)
  expect(strip.spotAt(strip.placeOfTime(at(1, 19, 10))).atMs).toBeCloseTo(at(1, 19, 10))
})

test('a lone video has a clock once its length is known', () => {
  const history = historyOf([clip(undefined, undefined, 'film')])
  expect(new Strip(history).isTimed).toBe(false)
  expect(new Strip(history, { film: 80_000 }).placeOfTime(20_000)).toBe(0.25)
})

test('empty sessions and histories have a strip too', () => {
  expect(new Strip(historyOf()).spotAt(0.5)).toEqual({ index: 0 })
  const strip = new Strip(historyOf([clip(0, 1000)], [], [clip(5000, 6000)]))
  expect(strip.placeOfTime(500)).toBeLessThan(0.5)
  expect(strip.placeOfTime(5500)).toBeGreaterThan(0.5)
})

test('a time is found in its clip, and one in a gap at the end of the clip before', () => {
  const strip = new Strip(week())
  const cue = (atMs: number) => playheadAt(strip, clipsOf(strip), strip.spotAtTime(atMs))
  expect(cue(at(2, 11, 45))).toEqual({ clip: 721, offsetMs: 15_000 })
  expect(cue(at(2, 11, 30))).toEqual({ clip: 721, offsetMs: 0 })
  expect(cue(at(1, 22))).toEqual({ clip: 719, offsetMs: 30_000 })
  expect(cue(0)).toEqual({ clip: 0, offsetMs: 0 })
})

test('a line of transcript cues the clip that it was spoken in', () => {
  const strip = new Strip(
    historyOf([clip(0, 30_000), { ...said('Hi'), startMs: 12_000 }, clip(30_000, 60_000)]),
  )
  expect(playheadAt(strip, clipsOf(strip), { index: 1 })).toEqual({ clip: 0, offsetMs: 12_000 })
})

test('untimed clips each keep their own clock', () => {
  const history = historyOf(['a', 'b'].map((id) => clip(undefined, undefined, id)))
  const strip = new Strip(history, { a: 2000, b: 4000 })
  expect(playheadAt(strip, clipsOf(strip), strip.spotAt(0.75))).toEqual({ clip: 1, offsetMs: 2000 })
})

test('a chat with a clip in it is read, not watched', () => {
  const strip = new Strip(historyOf([clip(), { ...said('Nice film.'), role: 'assistant' }]))
  expect(clipsOf(strip)).toEqual([])
})

test.each([10, 20, 30_000 / 1001])('stepping at %f frames a second never skips or repeats a frame', (fps) => {
  const frames = Array.from({ length: 3000 }, (_, frame) => frame)
  expect(frames.map((frame) => frameAt(middleOfFrame(frame, fps), fps))).toEqual(frames)
  expect(frames.map((frame) => frameAt((frame / fps) * 1000, fps))).toEqual(frames)
})
