import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { beforeEach, expect, it } from 'vitest'
import { contentOf, downloadOf } from '#test/downloads'
import { tempFolder } from '#test/files'
import { importFiles } from '#test/imports'
import { jsonLines } from '#test/quiz'
import { isolateSettings } from '#test/remote-model'
import { damagedFiles, jsonStyles, saveJson, saveText, textStyles, unlessRefused } from '#test/resaving'
import { workspaceWith } from '#test/workspace'
import { BENCHMARKS } from '../benchmarks/registry'
import { readText } from '../files/utf8-chunks'
import { amendGold } from '../review/amend-gold'
import { exportOverlay, importOverlay } from '../review/overlay-file'
import { readBundles } from './read-bundles'
import { findRuns, surveyResults } from './results/find-runs'
import { planImport } from './results/plan-import'
import { writePredictions } from './results/write-predictions'
import { writeBundle } from './write-bundle'

const runs = (numRuns: number) => ({ seed: 8, numRuns })

beforeEach(() => void isolateSettings())

async function answered(benchmark: string) {
  const target = await workspaceWith(downloadOf(benchmark))
  const rows = target.index.entries.map(({ question: { id, gold } }, at) => ({
    id,
    reply: at % 3 ? (gold?.answer ?? 'A') : '7',
    judge_score: at % 2,
  }))
  const table = { fileName: 'mine.jsonl', content: jsonLines(rows) }
  return { ...target, table, run: importFiles(target, { [table.fileName]: table.content }) }
}

it.each(BENCHMARKS.filter(({ id, resultFiles }) => resultFiles || id === 'custom'))(
  'results on $id are read alike however they were saved, and lose no reply in silence',
  async ({ id, resultFiles }) => {
    const { workspace, index, table, run } = await answered(id)
    const [{ fileName, content }] = resultFiles ? writePredictions(workspace, run).files : [table]
    const path = join(tempFolder({ [fileName]: content }), fileName)
    const records = contentOf(path)
    function planWith(saved: Buffer | string) {
      writeFileSync(path, saved)
      const [found] = findRuns(path, surveyResults(path), index.benchmark, {})
      const { rows, missing, config } = planImport(workspace, index, found, { path })
      const replies = rows.map(({ questionId, reply, score }) => ({ questionId, reply, score }))
      return { format: config.imported.format, replies, missing }
    }

    const clean = planWith(content)
    fc.assert(
      fc.property(jsonStyles, (style) => void expect(planWith(saveJson(records, style))).toEqual(clean)),
      runs(10),
    )
    fc.assert(
      fc.property(damagedFiles(Buffer.from(content), records), (saved) => {
        const { replies, missing } = unlessRefused(() => planWith(saved)) ?? clean
        const accountedFor = [...replies.map(({ questionId }) => questionId), ...missing]
        expect(accountedFor).toEqual(
          expect.arrayContaining(clean.replies.map(({ questionId }) => questionId)),
        )
      }),
      runs(20),
    )
  },
)

it('a bundle is read alike however it was saved, and whole or not at all', async () => {
  const { workspace, run } = await answered('custom')
  const { content } = writeBundle(workspace, run)
  const path = join(tempFolder({ 'run.jsonl': content }), 'run.jsonl')
  const records = contentOf(path)
  function readWith(saved: Buffer | string) {
    writeFileSync(path, saved)
    return readBundles(path).bundles[0]
  }

  const clean = readWith(content)
  // Only MemScope writes bundles, so nothing changes their names or types on the way.
  const styles = jsonStyles.map((style) => ({ ...style, hasNumbers: false, hasCapitals: false }))
  fc.assert(
    fc.property(styles, (style) => void expect(readWith(saveJson(records, style))).toEqual(clean)),
    runs(15),
  )
  fc.assert(
    fc.property(damagedFiles(Buffer.from(content), records), (saved) => {
      expect((unlessRefused(() => readWith(saved)) ?? clean).entries).toHaveLength(clean.entries.length)
    }),
    runs(60),
  )
})

it('an overlay is read alike however it was saved, and accounts for every entry or is refused', async () => {
  const { workspace, index } = await workspaceWith(downloadOf('custom'))
  amendGold(workspace, index, ['q0', 'q1'], { gold: null, reason: '有歧义' })
  const { content } = exportOverlay(workspace, index)
  const name = join(tempFolder(), 'shared.json')
  function importWith(saved: Buffer | string) {
    writeFileSync(name, saved)
    return importOverlay(workspace, index, { name, content: readText(name) })
  }

  fc.assert(
    fc.property(textStyles, (style) => void expect(importWith(saveText(content, style)).unchanged).toBe(2)),
    runs(15),
  )
  fc.assert(
    fc.property(damagedFiles(Buffer.from(content), JSON.parse(content)), (saved) => {
      const taken = unlessRefused(() => importWith(saved))
      if (taken) expect(taken.unchanged + taken.applied + taken.skipped.length).toBe(2)
    }),
    runs(60),
  )
})
