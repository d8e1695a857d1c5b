import { z } from 'zod'
import type { Option } from '#shared/nouns/question'
import { looseText, nonBlankText } from './records'

export const letterAt = (position: number): string => String.fromCharCode('A'.charCodeAt(0) + position)

/** A line for each option, as in `A. Rice`. */
export const optionLines = (options: Pick<Option, 'letter' | 'text'>[]): string[] =>
  options.map(({ letter, text }) => `${letter}. ${text}`)

const namedOption = z.object({ id: looseText.optional(), label: looseText.optional(), text: nonBlankText })

/** Options as `{"A": ...}`, or as a list of texts or of `{id, text}`. They come out in the order of their letters. */
export const letteredOptions = z
  .union(
    [
      z.record(z.string(), nonBlankText).transform(Object.entries<string>),
      z.array(nonBlankText).transform((texts) => texts.map((text, at) => [letterAt(at), text] as const)),
      z
        .array(namedOption)
        .transform((named) => named.map(({ id, label, text }) => [id ?? label ?? '', text] as const)),
    ],
    'must give a text for each letter',
  )
  .transform((entries): Option[] =>
    entries
      .map(([letter, text]) => ({ letter: letter.trim().toUpperCase(), text }))
      .sort((a, b) => a.letter.localeCompare(b.letter)),
  )
  .refine(
    (options) =>
      options.every(({ letter }, at) => /^[A-Z]$/.test(letter) && letter !== options[at - 1]?.letter),
    'must each have a letter of their own',
  )

/** The option that a key names by its letter or, failing that, by a text that no other option has. */
export function optionNamed(options: Option[], answer: string): Option | undefined {
  const name = answer.trim()
  const [byText, ...twins] = options.filter(({ text }) => text.trim() === name)
  return options.find(({ letter }) => letter === name.toUpperCase()) ?? (twins.length ? undefined : byText)
}
