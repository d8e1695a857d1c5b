import { constants } from 'node:os'
import { messageOf, UserError } from '#shared/errors'

const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'] as const

export const codeOf = (error: unknown): string =>
  error instanceof Object && 'code' in error ? String(error.code) : ''

/** SQLite tells only a full disk apart. To it, a quota or a limit on file size is a failed write. */
export function isOutOfRoom(error: unknown): boolean {
  if (/^SQLITE_(FULL|IOERR_(WRITE|SHMSIZE))$/.test(codeOf(error))) return true
  // Node has no code for a quota on some systems, only its number.
  const errno = error instanceof Object && 'errno' in error ? error.errno : undefined
  return NO_ROOM.some((code) => codeOf(error) === code || errno === -constants.errno[code])
}

/** Puts a fault of the disk or the database in words that name the remedy. Any other error stays as it is. */
export function explained(error: unknown, place = 'The workspace'): unknown {
  const unavailable = (what: string, remedy: string) =>
    new UserError('unavailable', `${place} ${what} (${messageOf(error)}). ${remedy}`)
  if (isOutOfRoom(error))
    return unavailable(
      'cannot be written: its disk is full, or over a quota',
      'Everything saved earlier is kept. Free some space and try again.',
    )
  if (codeOf(error).startsWith('SQLITE_BUSY'))
    return unavailable('is held by another process', 'Try again when that has finished.')
  if (codeOf(error).startsWith('SQLITE_CORRUPT'))
    return unavailable('holds a damaged file', '"memscope doctor" says which, and what to do.')
  return error
}
