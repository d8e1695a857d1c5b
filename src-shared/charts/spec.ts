/** The questions behind a mark. */
export interface Opening {
  /** The whole query, the view's own included. It matches exactly `count` questions. */
  where: string
  count: number
  /** Where they belong to another run than those of the view. */
  elsewhere?: { dataset: number; run: number }
}

export interface Mark {
  value: number
  interval?: [number, number] | null
  /** The value as it is printed, such as "62.5%". */
  text: string
  /** What it rests on, such as "25/40". */
  detail?: string
  /** The value is only a floor. It is drawn hollow, so that it cannot pass for a score. */
  isIncomplete?: boolean
  opens?: Opening
}

/** Runs A and B keep their hues everywhere. A number picks one of further hues, for runs that are neither. */
export type Hue = 'a' | 'b' | 'neutral' | number

export interface Series {
  label: string
  hue: Hue
}

export interface Category {
  label: string
  /** One for each series; null where it has no question. */
  marks: (Mark | null)[]
  /** It has no place in the order of the others, so no line leads to it. */
  isApart?: boolean
}

export interface Axis {
  label: string
  /** `percent` and `points` are both given as fractions; `points` are signed differences. */
  unit: 'percent' | 'points' | 'count'
  /** By default 0 to 100% for `percent`, and otherwise what the marks need. */
  domain?: [number, number]
}

interface Grid {
  title: string
  series: Series[]
  categories: Category[]
}

/** A row for each category. `dots` suit differences, and values that need not start at zero. */
export interface RowsSpec extends Grid {
  kind: 'bars' | 'dots'
  axis: Axis
  reference?: { value: number; label: string }
}

/** Categories in their order, from left to right. */
export interface ColumnsSpec extends Grid {
  kind: 'line' | 'columns'
  axis: Axis
  categoryLabel: string
}

/** A row for each category and a column for each series. Values are from 0 to 1. */
export interface HeatMapSpec extends Grid {
  kind: 'heat-map'
}

/** All that a chart shows, as plain data, so that the app, a report and a file draw the same one. */
export type ChartSpec = RowsSpec | ColumnsSpec | HeatMapSpec

/** A chart with what its reader must be told. Without data there is no chart, and the caption says why. */
export interface Figure {
  /** Stable, and fit for a file's name. */
  name: string
  title: string
  caption: string
  chart: ChartSpec | null
}

/** A saved chart leaves its page behind, so it must say itself which runs and questions it is of. */
export interface ScopedFigure extends Figure {
  scope: string
}

export const marksOf = ({ categories }: Pick<Grid, 'categories'>): Mark[] =>
  categories.flatMap(({ marks }) => marks.flatMap((mark) => mark ?? []))

export const runHue = (position: number): Hue => (position === 0 ? 'a' : 'b')
