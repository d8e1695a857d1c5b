// Replies can be 100 KB of anything, so no pattern in the reader may rescan a run of unbounded length.

import { ellipsis } from '#shared/format'

/** One pattern from several, so that a long list of phrasings can be read line by line. */
export const anyOf = (patterns: RegExp[], flags = 'i'): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags)

/** Most questions and options have none of it, and one look is far quicker than a dozen replacements. */
const MAY_BE_MARKUP = /[^a-zA-Z\d ,.:;?!'"()/%-]| {2}/

/** Without Markdown, LaTeX, full-width forms, curly quotes or repeated white space. */
export const plainText = (text: string): string =>
  (MAY_BE_MARKUP.test(text) ? withoutMarkup(text) : text).trim()

const withoutMarkup = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[−–]/g, '-')
    .replace(/^[ \t]{0,8}[*•] /gm, '- ')
    .replace(/\\(?:text|math)[a-z]{0,4}\{([^{}]{0,200})\}|\{(,)\}/g, '$1$2')
    .replace(/\\[dt]?frac\{(\d{1,9})\}\{(\d{1,9})\}/g, '$1/$2')
    .replace(/\\([$%_ ])|\\[()[\],]|\$\$/g, '$1')
    .replace(/\$([\w.()-]{1,20})\$(?!\d)/g, '$1')
    .replace(/(?<!\d)\*|\*(?!\d)|`|^#{1,6} |\b_{1,2}|_{1,2}\b/gm, '')
    .replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' '))

const THINKING_END = /<\/think(?:ing)?>|◁\/think▷/i
const THINKING_START = /<think(?:ing)?>|◁think▷/i

/** Thinking that never ends was cut off, and holds no answer. */
export const withoutThinking = (reply: string): string =>
  reply.split(THINKING_END).at(-1)?.split(THINKING_START)[0] ?? ''

const WRAPPING = /^["'「《(\s]{1,4}|["'」》).。!\s]{1,6}$/g

/** Without the quotes, brackets and full stop around it. */
export const unwrapped = (text: string): string => text.replace(WRAPPING, '')

export const isSameText = (a: string, b: string): boolean =>
  unwrapped(a).toLowerCase() === unwrapped(b).toLowerCase()

const SENTENCE_BREAK =
  /\n|(?<=[.!?])(?<!\b(?:Mrs?|Ms|Dr|St|vs|approx|e\.g|i\.e|Jan|Feb|Mar|Apr|Ju[nl]|Aug|Sept?|Oct|Nov|Dec)\.) |(?<=。)|(?<=[!?])(?=\p{Script=Han})/u

export const sentences = (text: string): string[] =>
  text
    .split(SENTENCE_BREAK)
    .map((sentence) => sentence.trim())
    .filter(Boolean)

/** Short enough to quote in a rationale. */
export const excerpt = (text: string): string => ellipsis(text, 80)
