import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { UserError } from '#shared/errors'
import type { Source } from '#shared/nouns/dataset'
import { type Candidate, isArchive, survey } from '../../files/survey'
import { finishedName } from '../../files/unfinished'
import { SYSTEM_SHELL } from '../../installation/system-shell'
import { manifestPath } from './manifest'

const JUNE_UNPACKER = 'unpack_archives.sh'
/** Where November's downloader keeps archives until it has extracted them. */
const STAGING = '.m3eval_archives'
const OUR_NAME = /m3eval|memory_interference|split_screen/i

function remedy(root: string): string {
  if (SYSTEM_SHELL === 'posix' && existsSync(join(root, JUNE_UNPACKER)))
    return `Run "bash ${JUNE_UNPACKER}" in that folder`
  if (isStaged(root)) return "Run the authors' download script again to finish"
  return 'Extract each archive into that folder, so that it holds videos/'
}

const notUnpacked = (root: string) =>
  `The M³Eval download in ${root} holds archives that are not unpacked yet. ${remedy(root)}, then add it again.`

function isStaged(root: string): boolean {
  const folder = join(root, STAGING)
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : []
  return names.some((name) => isArchive(finishedName(name)))
}

export function explainMissingMedia({ root }: Source): string | undefined {
  const isPacked = isStaged(root) || survey(root).some(({ name }) => isArchive(name))
  return isPacked ? notUnpacked(root) : undefined
}

/** With no question file to go by, only a manifest or a name proves that archives are M³Eval's. */
export function refuseArchivesAlone(candidates: Candidate[]): void {
  const isOurs = (root: string) =>
    OUR_NAME.test(basename(root)) ||
    candidates.some(
      ({ path, firstRecord }) => path === manifestPath(root) && OUR_NAME.test(String(firstRecord.repository)),
    )
  for (const { path, name } of candidates.filter((candidate) => isArchive(candidate.name))) {
    const root = /^(.*)[/\\]archives[/\\]/.exec(path)?.[1] ?? dirname(path)
    if (isOurs(root) || OUR_NAME.test(name)) throw new UserError('bad-input', notUnpacked(root))
  }
}
