// `#shared/*` reaches only `.ts` files, so the component is handed on from here.
export { Chart, type ChartProps } from './chart'
