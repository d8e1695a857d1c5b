import { rowSelectionFeature, tableFeatures, useTable } from '@tanstack/react-table'
import { useVirtualizer } from '@tanstack/react-virtual'
import { SearchX } from 'lucide-react'
import { type MouseEvent, useDeferredValue, useEffect, useId, useMemo, useRef, useState } from 'react'
import { sum } from '#shared/collections'
import { isWellFormed, parseQuery } from '#shared/query/parse'
import { termsOf } from '#shared/query/query'
import { ClearFilter } from '../../figures/page'
import type { Selection } from '../../selection/use-selection'
import { navigate, useLocation } from '../../state/location'
import { EmptyState } from '../../ui/empty-state'
import { Checkbox } from '../../ui/field'
import { HOME } from '../../ui/focus'
import { Notice } from '../../ui/notice'
import { Cell, SelectCell } from './cells'
import { ColumnHeader } from './column-header'
import type { Column } from './columns'
import styles from './table.module.css'
import { useRows } from './use-rows'

const ROW_HEIGHT = 30
/** Of the boxes and the question together. With less, the table scrolls sideways. */
const LEAST_ROOM = 160

const hasWords = (where: string) =>
  isWellFormed(where) && termsOf(parseQuery(where)).some(({ kind }) => kind === 'text')

/** The table holds only the ids that are on screen, and their rows are fetched. */
const SELECTING = { features: tableFeatures({ rowSelectionFeature }), columns: [] }

interface QuestionTableProps {
  dataset: number
  columns: Column[]
  ids: string[]
  currentId: string | undefined
  selection: Selection
}

export function QuestionTable({ dataset, columns: chosen, ids, currentId, selection }: QuestionTableProps) {
  const { runs, where, sort } = useLocation()
  const [dragged, setDragged] = useState<{ id: string; width: number } | null>(null)
  const columns = chosen.map((column) => (column.id === dragged?.id ? { ...column, ...dragged } : column))
  const questionPlace = columns.findIndex(({ width }) => width === undefined)

  const scroller = useRef<HTMLDivElement>(null)
  const virtual = useVirtualizer({
    count: ids.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    // The first frame has only the rows in sight.
    overscan: useDeferredValue(12, 0),
    // The header sticks to the top, and is as tall as a row.
    paddingStart: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
  })
  const items = virtual.getVirtualItems()
  const [first, last] = [items[0]?.index ?? 0, items.at(-1)?.index ?? 0]
  const { loaded, error } = useRows(dataset, runs, ids, first, last)
  const table = useTable({
    ...SELECTING,
    data: useMemo(() => ids.slice(first, last + 1).map((id) => ({ id })), [ids, first, last]),
    getRowId: ({ id }) => id,
    state: { rowSelection: selection.state },
    onRowSelectionChange: selection.setState,
  })

  const current = currentId === undefined ? -1 : ids.indexOf(currentId)
  const currentRowId = useId()
  // A new query or order scrolls back to the open question too.
  useEffect(() => {
    if (current >= 0) virtual.scrollToIndex(current)
  }, [current, where, sort, virtual])

  const lastTicked = useRef<string>(undefined)
  const tick = (index: number, id: string, isRange: boolean) => {
    const anchor = isRange && lastTicked.current !== undefined ? ids.indexOf(lastTicked.current) : -1
    selection.setRange(anchor < 0 ? index : anchor, index, selection.state[id] !== true)
    lastTicked.current = id
  }
  const clickRow = (index: number, id: string, { target, shiftKey, ctrlKey, metaKey }: MouseEvent) => {
    if (target instanceof Element && target.closest('[role=checkbox]')) return tick(index, id, shiftKey)
    if (ctrlKey || metaKey) return selection.toggle(id)
    if (shiftKey) selection.setRange(current, index, true)
    navigate({ question: id })
  }

  const { rows } = table.getRowModel()
  return (
    <div ref={scroller} className={styles.scroller}>
      <table
        className={styles.table}
        style={{
          height: virtual.getTotalSize(),
          minWidth: LEAST_ROOM + sum(columns.map(({ width = 0 }) => width)),
        }}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a table with a cursor
        role="grid"
        tabIndex={0}
        {...HOME}
        aria-label="Questions"
        aria-multiselectable
        aria-rowcount={ids.length + 1}
        aria-activedescendant={items.some(({ index }) => index === current) ? currentRowId : undefined}
      >
        <thead>
          <tr aria-rowindex={1} style={{ height: ROW_HEIGHT }}>
            <th className={styles.select}>
              <Checkbox
                aria-label="Select all"
                checked={selection.ids.length > 0 && (selection.ids.length === ids.length || 'indeterminate')}
                onChange={(isChecked) => selection.setRange(0, ids.length - 1, isChecked)}
              />
            </th>
            {columns.map((column, place) => (
              <ColumnHeader
                key={column.id}
                column={column}
                edge={place < questionPlace ? 'right' : 'left'}
                onDrag={(width) => setDragged(width === null ? null : { id: column.id, width })}
              />
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map(({ index, start }) => {
            const row = rows[index - first]
            if (!row) return null
            return (
              <tr
                key={row.id}
                id={index === current ? currentRowId : undefined}
                className={styles.row}
                style={{ top: start, height: ROW_HEIGHT }}
                aria-rowindex={index + 2}
                aria-current={index === current}
                aria-selected={row.getIsSelected()}
                onClick={(event) => clickRow(index, row.id, event)}
              >
                <SelectCell id={row.id} isSelected={row.getIsSelected()} />
                {columns.map((column) => (
                  <Cell key={column.id} column={column} content={loaded.get(row.id)} />
                ))}
              </tr>
            )
          })}
        </tbody>
      </table>
      {error && (
        <Notice tone="danger" className={styles.error}>
          {error.message}
        </Notice>
      )}
      {!ids.length && (
        <EmptyState icon={SearchX} title="No questions match" action={<ClearFilter />}>
          {hasWords(where) && 'Words are looked for in ids, questions, options and gold answers.'}
        </EmptyState>
      )}
    </div>
  )
}
