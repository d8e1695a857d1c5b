/** `name`, or else `name-2`, `name-3` and so on. */
export function freeName(name: string, taken: Iterable<string>): string {
  const names = new Set(taken)
  let candidate = name
  for (let number = 2; names.has(candidate); number++) candidate = `${name}-${number}`
  return candidate
}
