import { expect, it } from 'vitest'
import { warningsOf } from './run-warnings'

it('says a warning once, naming every run that it is about', () => {
  const full = { name: 'full', warnings: ['2 replies were cut.', 'No judge.'] }
  const recent = { name: 'recent', warnings: ['No judge.', '3 replies were cut.'] }
  expect(warningsOf([full])).toEqual(full.warnings)
  expect(warningsOf([full, recent])).toEqual([
    'full: 2 replies were cut.',
    'full and recent (each): No judge.',
    'recent: 3 replies were cut.',
  ])
})
