import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { UserError } from '#shared/errors'
import { contentOf, downloadOf, RECORD_FILES, readDownload } from '#test/downloads'
import {
  byteDamages,
  damageBytes,
  damageValue,
  jsonStyles,
  saveJson,
  saveText,
  textStyles,
  valueDamages,
} from '#test/resaving'
import { BENCHMARKS } from './registry'

const runs = (numRuns: number) => ({ seed: 8, numRuns })

const reportOf = ({ problems, unreadable }) => [...problems.map(({ message }) => message), ...unreadable]
const sizeOf = ({ questions, histories }) => [
  questions.length,
  histories.flatMap(({ sessions }) => sessions).length,
]

/** A damaged file may be refused, or read with something reported. It may never quietly lose anything. */
function expectNoSilentLoss(clean: ReturnType<typeof readDownload>, read: () => typeof clean) {
  let damaged: typeof clean
  try {
    damaged = read()
  } catch (error) {
    if (error instanceof UserError) return
    throw error
  }
  const isSmaller = sizeOf(damaged).some((count, at) => count < sizeOf(clean)[at])
  if (isSmaller) expect(reportOf(damaged)).not.toEqual(reportOf(clean))
}

describe.each(BENCHMARKS.flatMap(({ id }) => RECORD_FILES[id].map((name) => [id, name])))(
  '%s: %s',
  (benchmark, name) => {
    function setUp() {
      const folder = downloadOf(benchmark)
      const file = join(folder, name)
      const clean = readDownload(folder)
      const readWith = (bytes: Buffer | string) => {
        writeFileSync(file, bytes)
        return readDownload(folder)
      }
      return { clean, readWith, bytes: readFileSync(file), content: contentOf(file) }
    }

    it('is read alike however it was saved', () => {
      const { clean, readWith, content } = setUp()
      const property = fc.property(jsonStyles, (style) => {
        const resaved = readWith(saveJson(content, style))
        expect(reportOf(resaved)).toEqual(reportOf(clean))
        expect(resaved.content).toBe(clean.content)
      })
      fc.assert(property, runs(12))
    })

    it('loses nothing in silence to damaged bytes or values', () => {
      const { clean, readWith, bytes, content } = setUp()
      const damaged = fc.oneof(
        byteDamages.map((damage) => damageBytes(bytes, damage)),
        valueDamages.map((damage) => JSON.stringify(damageValue(content, damage))),
      )
      fc.assert(
        fc.property(damaged, (saved) => expectNoSilentLoss(clean, () => readWith(saved))),
        runs(30),
      )
    })
  },
)

describe('a transcript', () => {
  const NAME = 'EgoLife/EgoLifeCap/Transcript/A1_MIRA/DAY1/A1_MIRA_DAY1_11000000.srt'

  it('is read alike however it was saved', () => {
    const folder = downloadOf('egomemreason')
    const [clean, text] = [readDownload(folder), readFileSync(join(folder, NAME), 'utf8')]
    const property = fc.property(textStyles, (style) => {
      writeFileSync(join(folder, NAME), saveText(text, style))
      expect(readDownload(folder)).toMatchObject({ content: clean.content, problems: clean.problems })
    })
    fc.assert(property, runs(12))
  })

  it('reports the line of a cue that lost its times, and is refused in another encoding', () => {
    const folder = downloadOf('egomemreason')
    const cue = '1\n00:00:01,000 --> 00:00:02,000\nAt the café.\n'
    writeFileSync(join(folder, NAME), `${cue}\n\n2\n00:00:0`)
    expect(readDownload(folder).problems).toMatchObject([{ file: join(folder, NAME), line: 6 }])
    writeFileSync(join(folder, NAME), cue, 'latin1')
    expect(() => readDownload(folder)).toThrow('is not UTF-8')
  })
})
