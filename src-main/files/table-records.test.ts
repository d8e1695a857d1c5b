import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'csv-stringify/sync'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { tempFolder } from '#test/files'
import { byteDamages, damageBytes, saveText, textStyles, unlessRefused } from '#test/resaving'
import { readTableRecords } from './table-records'

function reader() {
  const file = join(tempFolder(), 'a.csv')
  return (content: string | Buffer) => {
    writeFileSync(file, content)
    return readTableRecords(file, (names) => names.includes('id') && names.includes('answer'))
  }
}

describe('reading a table', () => {
  const answers = fc.array(
    fc.oneof(fc.string({ unit: fc.constantFrom(...'a猫,;\t"\n ') }), fc.constant('None')),
  )

  it('gives the same cells however it was saved', () => {
    const read = reader()
    const styles = fc.record({
      text: textStyles,
      delimiter: fc.constantFrom(',', ';', '\t'),
      title: fc.constantFrom('', 'sep=;\n', 'Answers, May; "final"\n\n'),
      header: fc.constantFrom(['id', 'answer'], ['ID', ' Answer ']),
      hasEmptyRows: fc.boolean(),
    })
    const property = fc.property(
      answers,
      styles,
      (given, { text, delimiter, title, header, hasEmptyRows }) => {
        const rows = given.flatMap((answer, at) => [[`q${at}`, answer], ...(hasEmptyRows ? [['', '']] : [])])
        const table = stringify([header, ...rows], { delimiter, quoted_match: /^\s/ })
        expect(read(saveText(title + table, text)).map(({ value }) => value)).toEqual(
          given.map((answer, at) => ({ id: `q${at}`, answer })),
        )
      },
    )
    fc.assert(property, { seed: 8, numRuns: 150 })
  })

  it('gives rows or a message, whatever the damage', () => {
    const read = reader()
    const table = Buffer.from('id,answer\nq0,"a, ""b"""\nq1,猫\nq2,c\n')
    const property = fc.property(byteDamages, (damage) => {
      const records = unlessRefused(() => read(damageBytes(table, damage))) ?? []
      for (const { line } of records) expect(line).toBeGreaterThan(1)
    })
    fc.assert(property, { seed: 8, numRuns: 200 })
  })

  it('reports the first line of a row that has too many cells, or two different ones under one name', () => {
    expect(reader()('id,answer,Answer\n\nq0,"a\nb",c,d\nq1,a,b\nq2,a,a')).toEqual([
      { line: 3, fault: expect.stringContaining('more cells') },
      { line: 5, fault: expect.stringContaining('Two columns are called "answer"') },
      { line: 6, value: { id: 'q2', answer: 'a' } },
    ])
  })

  it('names a workbook that was only renamed', () => {
    expect(() => reader()('PK\x03\x04')).toThrow('Unpack it, or save it as "CSV UTF-8"')
  })
})
