import { ColumnsChart } from './columns-chart'
import { HeatMap } from './heat-map'
import { Interaction } from './parts'
import { RowsChart } from './rows-chart'
import { type ChartSpec, marksOf, type Opening } from './spec'

export interface ChartProps {
  spec: ChartSpec
  /** In pixels. The height follows from what is shown. */
  width?: number
  /** Makes buttons of the marks that have questions behind them. */
  onOpen?: (opening: Opening) => void
}

/** Pure SVG that touches no DOM, so it renders in the app and to a string alike. */
export function Chart({ spec, width = 640, onOpen }: ChartProps) {
  const tabStop = marksOf(spec).find(({ opens }) => opens?.count)
  return <Interaction value={onOpen ? { onOpen, tabStop } : null}>{drawn(spec, width)}</Interaction>
}

function drawn(spec: ChartSpec, width: number) {
  switch (spec.kind) {
    case 'bars':
    case 'dots':
      return <RowsChart spec={spec} width={width} />
    case 'line':
    case 'columns':
      return <ColumnsChart spec={spec} width={width} />
    case 'heat-map':
      return <HeatMap spec={spec} width={width} />
  }
}
