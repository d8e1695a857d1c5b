import { expect, it } from 'vitest'
import { problemLine } from './problem-line'

it.each([
  ['/data/ego', '/data/ego/qa.json', 'qa.json: No video.'],
  ['C:\\ego', 'C:\\ego\\qa.json', 'qa.json: No video.'],
  ['/data/ego', '/data/ego', 'No video.'],
  ['/data/ego', '/data/ego-key.json', '/data/ego-key.json: No video.'],
])('in %s, names %s', (root, file, expected) => {
  expect(problemLine({ file, message: 'No video.', severity: 'warning' }, root)).toBe(expected)
})
