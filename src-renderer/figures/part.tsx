import type { ReactNode } from 'react'
import { RunLetter, runTone } from '../ui/badge'
import { classes } from '../ui/classes'
import form from '../ui/form.module.css'
import styles from './part.module.css'

interface PartProps {
  title: string
  /** The run that it is about, unless it is about both. */
  of?: { summary: { name: string }; position: number; isCompared: boolean }
  aside?: ReactNode
  /** Takes every column of its grid. */
  isWide?: boolean
  children: ReactNode
}

export function Part({ title, of, aside, isWide, children }: PartProps) {
  return (
    <section
      className={classes(styles.part, isWide && form.all)}
      data-side={of?.isCompared && !isWide ? runTone(of.position) : undefined}
      aria-label={of?.isCompared ? `${title} of ${of.summary.name}` : title}
    >
      <div className={classes(form.row, styles.heading)}>
        {of?.isCompared && <RunLetter position={of.position} />}
        <h3 className={form.grow}>{title}</h3>
        {aside}
      </div>
      {children}
    </section>
  )
}
