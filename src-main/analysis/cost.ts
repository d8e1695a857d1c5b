import { isImported } from '#shared/nouns/imported-run'
import { spendingOf } from '../runs/ledger'
import type { Workspace } from '../storage/workspace'
import type { RunResults } from './results'

/** Of the whole run, judges included. Replies that were imported or cached were not free, only paid for elsewhere. */
export function costOf(workspace: Workspace, { run, rows }: RunResults): number | null {
  const isPaidElsewhere = isImported(run.config) || rows.some(({ prediction }) => prediction?.isCached)
  return isPaidElsewhere ? null : spendingOf(workspace, run.id).costUsd
}
