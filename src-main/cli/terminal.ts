// Datasets and models write this text, so they must not be able to steer the terminal.
export const plain = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, ' ')

const CLEAR_LINE = '\r\x1b[2K'
// A line that wrapped could not be cleared, and the terminal knows best how wide its characters are.
const [WRAP_OFF, WRAP_ON] = ['\x1b[?7l', '\x1b[?7h']
const LOG_PROGRESS_EVERY_MS = 10_000
let loggedAt = Date.now()

export function print(text: string): void {
  clearProgress()
  process.stdout.write(`${plain(text)}\n`)
}

/** JSON escapes the first 32 control characters by itself, but terminals obey the later ones too. */
export function printJson(value: unknown, indent?: number): void {
  const escaped = (char: string) => `\\u00${char.charCodeAt(0).toString(16)}`
  print(JSON.stringify(value, null, indent).replace(/[\x7f-\x9f]/g, escaped))
}

export function warn(text: string): void {
  clearProgress()
  process.stderr.write(`${plain(text)}\n`)
}

/** Rewrites one line on a terminal. In a log file it adds a line now and then. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + WRAP_OFF + plain(text) + WRAP_ON)
  else if (Date.now() - loggedAt >= LOG_PROGRESS_EVERY_MS) {
    loggedAt = Date.now()
    warn(text)
  }
}

function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE)
}
