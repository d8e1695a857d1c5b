// JSON in the columns and the parameters of a statement.

/** Ends a condition, and narrows it to the given questions, if any are. `parameters` go last. */
export const amongQuestions = (ids: string[] | undefined): { clause: string; parameters: string[] } =>
  ids
    ? { clause: 'AND question_id IN (SELECT value FROM json_each(?))', parameters: [JSON.stringify(ids)] }
    : { clause: '', parameters: [] }

/** JSON for a nullable column. */
export const toJson = (value: unknown): string | null => (value == null ? null : JSON.stringify(value))

/** Like `fromJson`, for a column whose values recur. Equal texts give one value, which must then never be changed. */
export function sharedJson(): typeof fromJson {
  const known = new Map<string | null, unknown>()
  return <Value>(text: string | null) => {
    if (!known.has(text)) known.set(text, fromJson(text))
    return known.get(text) as Value
  }
}

/** For columns that we wrote ourselves, so the type is trusted. */
export function fromJson<Value>(text: string): Value
export function fromJson<Value>(text: string | null): Value | null
export function fromJson<Value>(text: string | null): Value | null {
  return text === null ? null : JSON.parse(text)
}
