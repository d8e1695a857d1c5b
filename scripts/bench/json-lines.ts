import { writeFileSync } from 'node:fs'

/** Gives the path back. */
export function writeJsonLines(path: string, records: object[]): string {
  writeFileSync(path, records.map((record) => JSON.stringify(record)).join('\n'))
  return path
}
