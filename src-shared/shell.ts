/**
 * The shell that a command to copy is written for. On Windows that is Command Prompt: what PowerShell does with a
 * quote inside an argument depends on its version and on how MemScope was installed.
 */
export type Shell = 'posix' | 'cmd'

interface Dialect {
  title: string
  /** Makes any text one argument, in which nothing is expanded or run. */
  quote(word: string): string
  /** Linux refuses a longer argument, and Command Prompt a longer line. */
  maxBytes: number
  holdsLineBreaks: boolean
}

export const SHELLS: Record<Shell, Dialect> = {
  posix: {
    title: 'bash or zsh',
    quote: (word) => (/^[\w/-][\w@+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`),
    maxBytes: 128 * 1024,
    holdsLineBreaks: true,
  },
  cmd: {
    title: 'Command Prompt',
    quote: (word) => (/^[\w-][\w:./-]*$/.test(word) ? word : quoteForCmd(word)),
    // Of its 8,191, the batch file that starts MemScope needs some for its own paths.
    maxBytes: 7500,
    holdsLineBreaks: false,
  },
}

/**
 * A quote is doubled, since `\"` would end the quoting for the shell, which reads the line again in the batch file.
 * `%NAME%` is expanded even in quotes, so each `%` is followed by an empty slice of a variable, which ends the name.
 */
function quoteForCmd(word: string): string {
  const escaped = word
    .replace(/[\r\n]+/g, ' ')
    .replace(/\\+(?="|$)/g, '$&$&')
    .replaceAll('"', '""')
    .replaceAll('%', '%%cd:~,%')
  return `"${escaped}"`
}
