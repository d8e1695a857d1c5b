import { useVirtualizer, type VirtualItem } from '@tanstack/react-virtual'
import { Flag, UnfoldVertical } from 'lucide-react'
import {
  type ReactNode,
  useCallback,
  useDeferredValue,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
} from 'react'
import { sum } from '#shared/collections'
import { plural } from '#shared/format'
import type { Turn } from '#shared/nouns/history'
import { Scroller } from '../../ui/scroller'
import { useHighlights } from '../find/use-highlights'
import { placeIn } from '../model/band'
import { formatMoment, isByDay } from '../model/clock'
import { type Row, rowOfTurn } from '../model/rows'
import type { InView, Spot } from '../model/strip'
import { useScene } from '../scene'
import styles from './conversation.module.css'
import { SessionHeading } from './session-heading'
import { useRows } from './use-rows'

const DIVIDER_PX = 40
/** Leaves a little of what came before in view. */
const LEAD_PX = 44

interface TurnListProps {
  label: string
  target: Spot
  /** Keeps the target in view without taking the list from under the pointer, as during playback. */
  isFollowing?: boolean
  estimateHeight: (turn: Turn) => number
  renderTurn: (index: number) => ReactNode
  onView?: (inView: InView) => void
}

/** Sessions, turns, folds and the cut-off, of which only what is on screen is rendered. */
export function TurnList({ label, target, isFollowing, estimateHeight, renderTurn, onView }: TurnListProps) {
  const { strip } = useScene()
  const { rows, isFolded, unfold } = useRows()
  const scroller = useRef<HTMLElement>(null)
  const estimateSize = (row: Row | undefined) => {
    const turn = row?.kind === 'turn' && strip.turns[row.index]?.turn
    return turn ? estimateHeight(turn) : DIVIDER_PX
  }
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((at: number) => rows[at]?.key ?? at, [rows]),
    estimateSize: (at) => estimateSize(rows[at]),
    // Turns are slow to draw, so the first frame has only those in sight, and never the history's start in passing.
    initialOffset: () =>
      Math.max(0, sum(rows.slice(0, rowOfTurn(rows, target.index)).map(estimateSize)) - LEAD_PX),
    overscan: useDeferredValue(4, 0),
    paddingEnd: 16,
    scrollPaddingStart: LEAD_PX,
  })

  const show = useEffectEvent(({ index }: Spot, _: boolean) => {
    if (isFollowing && scroller.current?.matches(':hover')) return
    list.scrollToIndex(rowOfTurn(rows, index), { align: isFollowing ? 'center' : 'start' })
  })
  useLayoutEffect(() => show(target, isFolded), [target, isFolded])

  useHighlights(scroller, target.index, list.scrollToOffset)

  const rowAt = (offset: number) => rows[list.getVirtualItemForOffset(offset)?.index ?? -1]
  /** What is folded away at either edge is not in view. */
  const placeAt = (offset: number, edge: 0 | 1) => {
    const [item, row] = [list.getVirtualItemForOffset(offset), rowAt(offset)]
    if (!item || !row) return 0
    const from = strip.turns[row.index]?.from ?? 1
    if (row.kind === 'fold' && !edge) return strip.turns[row.last]?.to ?? from
    const turn = row.kind === 'turn' && strip.turns[row.index]
    return turn ? placeIn(turn, (offset - item.start) / item.size) : from
  }
  const items = list.getVirtualItems()
  const top = list.scrollOffset ?? 0
  const [from, to] = [placeAt(top, 0), placeAt(top + (list.scrollRect?.height ?? 0), 1)]
  const index = rowAt(top + LEAD_PX + 2)?.index ?? 0
  useEffect(() => onView?.({ from, to, index }), [from, to, index, onView])

  const renderRow = (row: Row) => {
    switch (row.kind) {
      case 'turn':
        return renderTurn(row.index)
      case 'session':
        return <SessionHeading position={row.session} />
      case 'cutoff':
        return (
          <p className={styles.cutoff}>
            <Flag size={12} /> Cut-off, {formatMoment(strip, row.atMs)}
          </p>
        )
      case 'fold':
        return (
          <button type="button" className={styles.fold} onClick={() => unfold(row)}>
            <UnfoldVertical size={12} />
            {plural(row.last - row.index + 1, 'turn')}
            {row.sessions > 1 && ` in ${plural(row.sessions, isByDay(strip) ? 'day' : 'session')}`}
          </button>
        )
    }
  }
  const renderItem = ({ key, index, start }: VirtualItem) => (
    <div
      key={key}
      ref={list.measureElement}
      data-index={index}
      data-turn={rows[index]?.kind === 'turn' ? rows[index].index : undefined}
      className={styles.row}
      style={{ top: start }}
    >
      {rows[index] && renderRow(rows[index])}
    </div>
  )
  return (
    <Scroller ref={scroller} className={styles.list} label={label}>
      <div style={{ height: list.getTotalSize() }}>{items.map(renderItem)}</div>
    </Scroller>
  )
}
