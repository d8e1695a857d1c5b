import { groupBy, unique } from '#shared/collections'
import { UserError } from '#shared/errors'
import type { ErrorTag, ReviewPatch } from '#shared/nouns/review'
import { patchReviews } from '../records/review-store'
import { fromJson } from '../storage/json'
import type { Workspace } from '../storage/workspace'

/** The workspace's set, with how many predictions have each. */
export const listErrorTags = (workspace: Workspace): (ErrorTag & { uses: number })[] =>
  workspace
    .sql<ErrorTag & { uses: number }>(
      `SELECT name, description, coalesce(uses, 0) AS uses FROM error_tags LEFT JOIN (
         SELECT tag.value AS used, count(*) AS uses
         FROM reviews JOIN runs ON runs.id = run_id, json_each(review, '$.errorTags') AS tag
         WHERE removed_at IS NULL GROUP BY used
       ) ON used = name ORDER BY error_tags.rowid`,
    )
    .all()

/** Queries ignore case, so the set does too. */
export const findErrorTag = (workspace: Workspace, name: string): ErrorTag | undefined =>
  workspace.sql<ErrorTag>('SELECT name, description FROM error_tags WHERE name = ?').get(name)

export function getErrorTag(workspace: Workspace, name: string): ErrorTag {
  const tag = findErrorTag(workspace, name)
  if (tag) return tag
  const names = listErrorTags(workspace).map((known) => known.name)
  throw new UserError(
    'not-found',
    `There is no error tag "${name}". The set holds: ${names.join(', ') || 'none'}.`,
  )
}

/** Adds a tag to the set unless it is there. Gives its name as the set spells it. */
export function adoptErrorTag(workspace: Workspace, name: string): string {
  if (insert(workspace, { name, description: '' })) workspace.emit({ topic: 'annotations' })
  return getErrorTag(workspace, name).name
}

export function addErrorTag(workspace: Workspace, tag: ErrorTag): void {
  if (!insert(workspace, tag))
    throw new UserError('conflict', `There is already an error tag "${tag.name}". Choose another name.`)
  workspace.emit({ topic: 'annotations' })
}

const insert = (workspace: Workspace, { name, description }: ErrorTag): boolean =>
  workspace.sql('INSERT OR IGNORE INTO error_tags VALUES (?, ?)').run(name, description).changes > 0

/** What undoes a replacement. */
export interface TagReplacement {
  was: ErrorTag
  /** The name that it brought into the set; null for a removal or a merge. */
  added: string | null
  runs: { run: number; patches: ReviewPatch[] }[]
}

/** Renames a tag, merges it into the one that has that name, or with null removes it: in every run. */
export function replaceErrorTag(workspace: Workspace, name: string, next: ErrorTag | null): TagReplacement {
  const replacement = workspace.write(() => {
    const was = getErrorTag(workspace, name)
    const namesake = next && findErrorTag(workspace, next.name)
    const mergedInto = namesake?.name === was.name ? undefined : namesake
    const renamed = mergedInto ? null : next
    if (renamed) rewrite(workspace, was.name, renamed)
    else workspace.sql('DELETE FROM error_tags WHERE name = ?').run(was.name)
    return { was, added: renamed?.name ?? null, runs: retag(workspace, was.name, (mergedInto ?? next)?.name) }
  })
  workspace.emit({ topic: 'annotations' })
  return replacement
}

export function undoTagReplacement(workspace: Workspace, { was, added, runs }: TagReplacement): void {
  workspace.write(() => {
    if (added === null) insert(workspace, was)
    else replaceErrorTag(workspace, added, was)
    for (const { run, patches } of runs) patchReviews(workspace, run, patches)
  })
  workspace.emit({ topic: 'annotations' })
}

function rewrite(workspace: Workspace, name: string, tag: ErrorTag): void {
  workspace
    .sql('UPDATE error_tags SET name = ?, description = ? WHERE name = ?')
    .run(tag.name, tag.description, name)
}

/** Removed runs too, which must not bring an old name back when they are restored. */
function retag(workspace: Workspace, from: string, to: string | undefined): TagReplacement['runs'] {
  const holders = workspace
    .sql<{ run: number; questionId: string; tags: string }>(
      `SELECT run_id AS run, question_id AS questionId, review -> '$.errorTags' AS tags
       FROM reviews, json_each(review, '$.errorTags') AS tag WHERE tag.value = ?`,
    )
    .all(from)
  return [...groupBy(holders, ({ run }) => run)].map(([run, reviews]) => {
    const patches = reviews.map(({ questionId, tags }) => ({
      questionId,
      errorTags: unique(fromJson<string[]>(tags).flatMap((tag) => (tag === from ? (to ?? []) : tag))),
    }))
    return { run, patches: patchReviews(workspace, run, patches) }
  })
}
