export const formatCount = (count: number): string => count.toLocaleString('en-US')

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`

export const formatPercent = (fraction: number | null): string =>
  fraction === null ? '–' : `${(fraction * 100).toFixed(1)}%`

export const formatInterval = (interval: [number, number]): string => interval.map(formatPercent).join(' to ')

export const formatPValue = (p: number | null): string =>
  p === null ? 'no test possible' : p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`

/** Never ends on half of a surrogate pair. */
export const ellipsis = (text: string, length: number): string =>
  text.length > length
    ? `${text
        .slice(0, length - 1)
        .replace(/\p{Cs}$/u, '')
        .trimEnd()}…`
    : text

const TWO_FIGURES = new Intl.NumberFormat('en-US', {
  minimumSignificantDigits: 2,
  maximumSignificantDigits: 2,
})

/** An unknown cost must never read as free, nor a tiny one. Whole cents would make $0.014 a third of $0.026. */
export function formatUsd(usd: number | null): string {
  if (usd === null) return 'unknown'
  return `$${usd > 0 && usd < 0.1 ? TWO_FIGURES.format(usd) : usd.toFixed(2)}`
}

/** A server may count no tokens, which must not read as none used. */
export const formatTokens = (count: number | null): string =>
  count === null ? 'not reported' : formatCount(count)

export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000)
  if (seconds < 90) return `${seconds} s`
  const minutes = Math.round(seconds / 60)
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

export function formatLatency(ms: number | null): string {
  if (ms === null) return 'not timed'
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`
}

export function formatBytes(bytes: number): string {
  const units = ['B', 'kB', 'MB', 'GB', 'TB']
  const power = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3))
  return `${(bytes / 1000 ** power).toFixed(power > 1 ? 1 : 0)} ${units[power]}`
}

export const listSome = (names: string[], most = 3): string =>
  names.slice(0, most).join(', ') +
  (names.length > most ? ` and ${formatCount(names.length - most)} more` : '')

export const listAll = (names: string[]): string => new Intl.ListFormat('en-GB').format(names)

/** In the reader's time zone. */
export const formatDateTime = (iso: string): string =>
  new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, '0')

/** `4:05`, or `1:04:05` from an hour on. Rounded down, as players do. */
export function formatOffset(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000))
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60]
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`
}
