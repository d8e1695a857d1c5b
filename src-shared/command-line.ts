import { SHELLS, type Shell } from './shell'

/** Absent and false leave the flag out; true gives it without a value. */
export type Flag = [name: string, value: string | number | boolean | undefined]

export function commandLine(shell: Shell, command: string, operands: string[], flags: Flag[] = []): string {
  const words = flags.flatMap(([name, value]) => {
    if (value === undefined || value === false) return []
    if (value === true) return [`--${name}`]
    // Standing alone, a value such as "--json" would be read as a flag.
    return String(value).startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, String(value)]
  })
  const ordered = operands.some((operand) => operand.startsWith('-'))
    ? [...words, '--', ...operands]
    : [...operands, ...words]
  return ['memscope', command, ...ordered].map(SHELLS[shell].quote).join(' ')
}
