import { createContext, type ReactNode, type SVGProps, useContext } from 'react'
import { plural } from '../format'
import { usePalette } from './palette'
import type { Hue, Mark, Opening } from './spec'
import { LINE_HEIGHT, wrap } from './text'

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** Set where marks can be opened. Only `tabStop` is reached by Tab, so that a heat map is one stop and not a hundred. */
export const Interaction = createContext<{ onOpen: (opening: Opening) => void; tabStop?: Mark } | null>(null)

interface TargetProps {
  mark: Mark
  /** Whose mark it is: its category and series. */
  name: string
  /** What answers to the pointer, which is more than the ink. */
  box: Box
  children: ReactNode
}

/** A mark with its tooltip; a button where it has questions to open. */
export function Target({ mark, name, box, children }: TargetProps) {
  const interaction = useContext(Interaction)
  const { opens, text, detail, isIncomplete } = mark
  const facts = [text, detail, isIncomplete && 'incomplete'].filter(Boolean).join(', ')
  if (!interaction || !opens?.count) {
    return (
      <g>
        <title>{`${name}: ${facts}`}</title>
        {children}
      </g>
    )
  }
  const open = () => interaction.onOpen(opens)
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <g
      role="button"
      tabIndex={mark === interaction.tabStop ? 0 : -1}
      onClick={open}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return
        event.preventDefault()
        open()
      }}
    >
      <title>{`${name}: ${facts}. Open ${plural(opens.count, 'question')}`}</title>
      <rect {...box} rx={4} fill="transparent" data-target />
      {children}
    </g>
  )
}

interface LabelProps extends SVGProps<SVGTextElement> {
  text: string
  x: number
  /** Of the middle of all its lines. */
  y: number
  maxWidth: number
  maxLines?: number
}

export function Label({ text, x, y, maxWidth, maxLines, ...rest }: LabelProps) {
  const lines = wrap(text, maxWidth, maxLines)
  const top = y - ((lines.length - 1) * LINE_HEIGHT) / 2
  return (
    <g>
      {lines.at(-1)?.endsWith('…') && <title>{text}</title>}
      {lines.map((line, at) => (
        <Text key={at} x={x} y={top + at * LINE_HEIGHT} {...rest}>
          {line}
        </Text>
      ))}
    </g>
  )
}

/** Centred on `y` by an offset, since converters to PDF ignore `dominant-baseline`. */
export const Text = (props: SVGProps<SVGTextElement>) => <text dy="0.35em" {...props} />

/** Hue alone never tells two series apart: each has its own shape too. */
const SHAPES = {
  circle: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0',
  diamond: 'M0 -5L5 0L0 5L-5 0Z',
  square: 'M-3.5 -3.5h7v7h-7Z',
  triangle: 'M0 -4.5L4.5 3.5H-4.5Z',
}

function shapeOf(hue: Hue): string | undefined {
  if (typeof hue === 'number') return Object.values(SHAPES)[hue % Object.keys(SHAPES).length]
  return { a: SHAPES.circle, b: SHAPES.diamond, neutral: SHAPES.square }[hue]
}

export function Point({ x, y, hue, isHollow }: { x: number; y: number; hue: Hue; isHollow?: boolean }) {
  const palette = usePalette()
  return (
    <path
      d={shapeOf(hue)}
      transform={`translate(${x} ${y})`}
      fill={isHollow ? palette.paper : palette.of(hue)}
      stroke={isHollow ? palette.of(hue) : palette.paper}
      strokeWidth={isHollow ? 1.5 : 0.75}
    />
  )
}

export function Bar({ box, hue, isHollow }: { box: Box; hue: Hue; isHollow?: boolean }) {
  const colour = usePalette().of(hue)
  return isHollow ? (
    <rect {...box} rx={2} fill="none" stroke={colour} strokeDasharray="3 2" />
  ) : (
    <rect {...box} rx={2} fill={colour} fillOpacity={hue === 'neutral' ? 0.55 : 0.85} />
  )
}
