import { isObject } from '#shared/collections'

/** Merges at every depth, so that adding one template argument does not undo the thinking switch beside it. */
export function withExtraBody<Body extends object>(body: Body, extra: Record<string, unknown> = {}): Body {
  const own = new Map<string, unknown>(Object.entries(body))
  const merged = Object.entries(extra).map(([name, value]) => {
    const ours = own.get(name)
    return [name, isObject(ours) && isObject(value) ? withExtraBody(ours, value) : value]
  })
  return { ...body, ...Object.fromEntries(merged) }
}
