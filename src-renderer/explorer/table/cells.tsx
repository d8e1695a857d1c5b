import { memo } from 'react'
import type { QuestionRow } from '../../api/types'
import { Checkbox } from '../../ui/field'
import { sized } from './column-header'
import type { Column } from './columns'
import styles from './table.module.css'

// Each step to another question draws the table again, and changes none of these.

/** Its row takes the click. */
export const SelectCell = memo(({ id, isSelected }: { id: string; isSelected: boolean }) => (
  <td className={styles.select}>
    <Checkbox aria-label={`Select ${id}`} tabIndex={-1} checked={isSelected} />
  </td>
))

export const Cell = memo(({ column, content }: { column: Column; content: QuestionRow | undefined }) => (
  <td className={column.className} style={sized(column)}>
    {content && column.show(content)}
  </td>
))
