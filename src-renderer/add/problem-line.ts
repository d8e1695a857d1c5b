import { describeProblem, type Problem } from '#shared/nouns/dataset'

/** A file inside the download goes by its path from there, and the download itself goes unnamed. */
export function problemLine(problem: Problem, root: string): string {
  const rest = problem.file.slice(root.length)
  const isInside = problem.file.startsWith(root) && /^([\\/]|$)/.test(rest)
  const line = describeProblem({ ...problem, file: isInside ? rest.slice(1) : problem.file })
  return problem.severity === 'skipped' ? `Left out: ${line}` : line
}
