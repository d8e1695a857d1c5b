// Field names in another letter case. An optional field that went unrecognised would be dropped without a word.

import { z } from 'zod'
import { isObject } from '#shared/collections'

type Respell = (value: unknown) => unknown

const respellers = new WeakMap<z.core.$ZodType, Respell | undefined>()

export const withLowerCaseNames = (record: Record<string, unknown>): Record<string, unknown> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name.toLowerCase(), value]))

/** The value with its fields, at any depth, spelled as the schema spells them. Only what changes is copied. */
export const spelledAs = (schema: z.ZodType, value: unknown): unknown => respellerOf(schema)?.(value) ?? value

/** Undefined for a schema that names no field, so that texts and lists of texts cost nothing. */
function respellerOf(schema: z.core.$ZodType): Respell | undefined {
  if (!respellers.has(schema))
    respellers.set(schema, schema instanceof z.ZodObject ? ofFields(schema.shape) : ofParts(schema))
  return respellers.get(schema)
}

function ofParts(schema: z.core.$ZodType): Respell | undefined {
  const steps = partsOf(schema).flatMap((part) => respellerOf(part) ?? [])
  if (steps.length <= 1) return steps[0]
  return (value) => steps.reduce((soFar, step) => step(soFar), value)
}

function partsOf(schema: z.core.$ZodType): readonly z.core.$ZodType[] {
  if (schema instanceof z.ZodPipe) return [schema.in, schema.out]
  if (schema instanceof z.ZodUnion) return schema.options
  if (schema instanceof z.ZodArray) return [schema.element]
  const { def } = (schema as z.core.$ZodTypes)._zod
  // Optional, nullable, with a default, and the like.
  return 'innerType' in def ? [def.innerType] : []
}

/** It goes through lists too, since readers take a lone item for a list of one. */
function ofFields(shape: z.core.$ZodShape): Respell {
  const fields = new Map(Object.entries(shape).map(([name, field]) => [name, respellerOf(field)]))
  const names = new Map([...fields.keys()].map((name) => [name.toLowerCase(), name]))

  return function respell(value): unknown {
    if (Array.isArray(value)) {
      const items = value.map(respell)
      return items.some((item, at) => item !== value[at]) ? items : value
    }
    if (!isObject(value)) return value
    let result = value
    for (const written in value) {
      const known = fields.has(written) ? written : names.get(written.toLowerCase())
      if (!known || (known !== written && known in result)) continue
      const content = fields.get(known)?.(value[written]) ?? value[written]
      if (known === written && content === value[written]) continue
      const { [written]: _misspelled, ...others } = result
      result = { ...others, [known]: content }
    }
    return result
  }
}
