import { createContext, useContext } from 'react'
import type { Hue } from './spec'

/** Each colour's CSS variable, and its value on paper. */
const COLOURS = {
  paper: ['--bg', '#ffffff'],
  ink: ['--text', '#1b1d24'],
  muted: ['--text-faint', '#5f6375'],
  grid: ['--border', '#e6e7ec'],
  rule: ['--border-control', '#858999'],
  a: ['--run-a-mark', '#4b8bf5'],
  b: ['--run-b-mark', '#b06df0'],
} as const

/** Okabe and Ito's colours for colour-blind readers, without those near the hues of A and B. */
const FURTHER_HUES = ['#009e73', '#d55e00', '#56b4e9', '#e69f00', '#cc79a7']

/** True in an SVG file, since drawing programs do not read CSS variables. */
export const IsStandalone = createContext(false)

export const onPaper = (name: keyof typeof COLOURS): string => COLOURS[name][1]

export function usePalette() {
  const isStandalone = useContext(IsStandalone)
  const colour = (name: keyof typeof COLOURS) =>
    isStandalone ? onPaper(name) : `var(${COLOURS[name][0]}, ${onPaper(name)})`
  return {
    paper: colour('paper'),
    ink: colour('ink'),
    muted: colour('muted'),
    grid: colour('grid'),
    rule: colour('rule'),
    of: (hue: Hue) =>
      typeof hue === 'number'
        ? FURTHER_HUES[hue % FURTHER_HUES.length]
        : colour(hue === 'neutral' ? 'rule' : hue),
  }
}
