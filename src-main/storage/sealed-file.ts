import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { deserialize, serialize } from 'node:v8'
import { replaceFile } from '../files/replace-file'

// A disposable file that begins with a hash of its key and its value, so one check finds it outdated or damaged.

const SEAL_BYTES = 32

const sealOf = (key: string, body: Buffer) => createHash('sha256').update(key).update(body).digest()

/** Undefined unless the file is whole, and was written under this key. */
export function readSealed<Value>(path: string, key: string): Value | undefined {
  try {
    const bytes = readFileSync(path)
    const body = bytes.subarray(SEAL_BYTES)
    return sealOf(key, body).equals(bytes.subarray(0, SEAL_BYTES)) ? deserialize(body) : undefined
  } catch {
    return undefined
  }
}

export function writeSealed(path: string, key: string, value: unknown): void {
  const body = serialize(value)
  try {
    replaceFile(path, Buffer.concat([sealOf(key, body), body]))
  } catch {
    // On a full disk, the value is only worked out again at the next start.
  }
}
