import type { PropsWithChildren } from 'react'
import { navigate, useIsFiltered } from '../state/location'
import { Button } from '../ui/button'
import form from '../ui/form.module.css'
import styles from './page.module.css'
import { useKeptScroll } from './use-kept-scroll'

interface FigurePageProps extends PropsWithChildren {
  /** Its scroll position is kept under this name. */
  id: string
  /** Dims it, and lets nothing in it be opened. */
  isOutdated?: boolean
}

export function FigurePage({ id, isOutdated, children }: FigurePageProps) {
  return (
    <div className={styles.scroller} {...useKeptScroll(id)}>
      <div className={styles.page} inert={isOutdated}>
        {children}
      </div>
    </div>
  )
}

/** Two columns where the page has room for them. */
export const Halves = ({ children }: PropsWithChildren) => <div className={styles.halves}>{children}</div>

export const Column = ({ children }: PropsWithChildren) => <div className={styles.column}>{children}</div>

export const FilterNote = ({ where }: { where: string }) =>
  where.trim() && (
    <p className={form.note}>
      Only the questions that match <code>{where}</code>
    </p>
  )

/** The way out of a view that is empty. */
export const ClearFilter = () =>
  useIsFiltered() && <Button onClick={() => navigate({ where: '' })}>Clear the filter</Button>

/** While there is a filter, marks the figures that ignore it. */
export const Unfiltered = () => useIsFiltered() && <span className={form.note}>whole run, not filtered</span>
