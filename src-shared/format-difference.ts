const SIGNED = new Intl.NumberFormat('en-US', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
})

/** A difference between two fractions, in percentage points. */
export const formatPoints = (difference: number): string => SIGNED.format(difference * 100).replace('-', '−')

export const formatPointsInterval = (interval: [number, number] | null): string =>
  interval ? interval.map(formatPoints).join(' to ') : '–'

/** For a column that is headed p. A single history allows no test. */
export const formatBarePValue = (p: number, histories?: number): string =>
  histories === 1 ? '–' : p < 0.001 ? '< 0.001' : p.toFixed(3)
