import { ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import form from '../ui/form.module.css'
import { draftOf } from './draft'
import { LABELS, useForm } from './form'
import styles from './section.module.css'

const DEFAULTS = draftOf({})

interface SectionProps {
  title: string
  fields?: (keyof typeof LABELS)[]
  /** What else differs from the defaults. */
  changes?: string[]
  children: ReactNode
}

/** Says what it holds while it is closed, so that no remembered choice is hidden. */
export function Section({ title, fields = [], changes = [], children }: SectionProps) {
  const { draft, problems } = useForm()
  const changed = fields
    .filter((name) => draft[name] !== DEFAULTS[name])
    .map((name) => (draft[name] === true ? LABELS[name] : `${LABELS[name]}: ${draft[name]}`))
  return (
    <details className={styles.section}>
      <summary>
        <ChevronRight size={14} />
        <h3>{title}</h3>
        <span className={styles.changes} data-invalid={fields.some((name) => problems[name])}>
          {[...changes, ...changed].join(' · ')}
        </span>
      </summary>
      <div className={form.columns}>{children}</div>
    </details>
  )
}
