export const NEWLINE = 0x0a
export const SPACE = 0x20
export const QUOTE = 0x22
export const COMMA = 0x2c
export const OPEN_BRACKET = 0x5b
const BACKSLASH = 0x5c
export const CLOSE_BRACKET = 0x5d
export const OPEN_BRACE = 0x7b
export const CLOSE_BRACE = 0x7d

/**
 * The closing quote of the string that `from` is in. Without one, the chunk's length, and 1 more if the chunk ends on
 * the backslash of an escape. Most of a file is strings, and a native search crosses them four times faster than a loop.
 */
export function stringEnd(chunk: Buffer, from: number): number {
  for (let start = from; ; ) {
    const quote = chunk.indexOf(QUOTE, start)
    const end = quote < 0 ? chunk.length : quote
    let backslashes = 0
    while (end - backslashes > start && chunk[end - backslashes - 1] === BACKSLASH) backslashes++
    if (quote < 0) return end + (backslashes % 2)
    if (backslashes % 2 === 0) return quote
    start = quote + 1
  }
}
