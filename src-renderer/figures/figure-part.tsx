import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ChartSpec, ScopedFigure } from '#shared/charts/spec'
import { IconButton } from '../ui/button'
import form from '../ui/form.module.css'
import { saveFile } from '../ui/save-file'
import { ChartView } from './chart-view'
import { Part } from './part'

async function saveSvg({ name, title, caption, scope }: ScopedFigure, spec: ChartSpec) {
  const { svgFileOf } = await import('#shared/charts/svg-file')
  saveFile({
    fileName: `${name}.svg`,
    content: svgFileOf({ title, items: [{ name, spec }, caption, scope] }),
  })
}

interface FigurePartProps {
  figure: ScopedFigure
  aside?: ReactNode
  isWide?: boolean
}

/** A chart under its title and over its caption; without data, the caption alone says why. */
export function FigurePart({ figure, aside, isWide }: FigurePartProps) {
  const { title, chart, caption } = figure
  const save = chart && (
    <IconButton icon={Download} size="small" label="Save as SVG" onClick={() => saveSvg(figure, chart)} />
  )
  return (
    <Part
      title={title}
      isWide={isWide}
      aside={
        <>
          {aside}
          {save}
        </>
      }
    >
      {chart && <ChartView spec={chart} />}
      <p className={form.note}>{caption}</p>
    </Part>
  )
}
