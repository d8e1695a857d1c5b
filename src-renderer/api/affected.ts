import type { WorkspaceEvent } from '#shared/events'

/** A query as the core knows it, such as `questions.rows` with its input. */
export interface Call {
  path: string
  input?: {
    dataset?: number | string
    runs?: number[]
    run?: number
    where?: string
    listsOtherRuns?: boolean
  }
}

export function callOf({ queryKey: [path, details] }: { queryKey: readonly unknown[] }): Call {
  return { path: [path].flat().join('.'), input: (details as Pick<Call, 'input'> | undefined)?.input }
}

/** Costly, and asked again only for a new index. The launch and probe dialogs ask anew each time they open. */
const INDEX_ONLY = /^(questions\.(history|raw)$|conversations\.(list|search)$|launches\.|probes\.)/

/** A query can name a run that is not attached, as in `my-run.outcome:wrong`. */
const NAMES_A_RUN = /\.[\w-]+[:<>=]/

const NAMES_THE_AUDIT = /\baudit:/i

/** These look through the disk, so they are asked again when the researcher comes back to the window. */
export const OF_THE_DISK = /^(overview\.audit|library\.(conditions|storage))$/

export function isAffected({ path, input }: Call, event: WorkspaceEvent): boolean {
  switch (event.topic) {
    case 'datasets':
      return true
    case 'imports':
      return path === 'datasets.imports'
    case 'file-checks':
      return path === 'overview.checkProgress'
    case 'audits':
      return path === 'overview.audit' || NAMES_THE_AUDIT.test(input?.where ?? '')
    case 'annotations':
    case 'workspace':
      return !INDEX_ONLY.test(path) && !OF_THE_DISK.test(path)
    case 'runs':
      return (
        !INDEX_ONLY.test(path) &&
        // A summary also draws on the other runs of its series.
        (path === 'runs.list' ||
          path === 'runs.summary' ||
          path.startsWith('board.') ||
          path === 'library.removedRuns' ||
          [input?.run, input?.runs].flat().includes(event.runId) ||
          input?.listsOtherRuns ||
          NAMES_A_RUN.test(input?.where ?? ''))
      )
  }
}
