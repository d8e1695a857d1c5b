import { useVirtualizer } from '@tanstack/react-virtual'
import { useMemo, useRef, useState } from 'react'
import { groupBy } from '#shared/collections'
import { plural } from '#shared/format'
import { MEDIA_NAMES, type MediaKind } from '#shared/nouns/history'
import { Dialog } from '../../ui/dialog'
import { Segmented } from '../../ui/field'
import type { Spot } from '../model/strip'
import styles from './gallery.module.css'
import { type GalleryItem, Tile } from './tile'

const COLUMNS = 5
const ROW_PX = 204

interface GalleryProps {
  items: GalleryItem[]
  onPick: (spot: Spot) => void
  onClose: () => void
}

/** Every picture, recording and clip of a history, in its order. */
export function Gallery({ items, onPick, onClose }: GalleryProps) {
  const [kind, setKind] = useState<MediaKind | 'all'>('all')
  const byKind = useMemo(() => groupBy(items, ({ media }) => media.kind), [items])
  const kinds = [...byKind].map(([value, { length }]) => ({
    value,
    label: plural(length, MEDIA_NAMES[value]),
  }))
  return (
    <Dialog
      title="Media gallery"
      description={`${kinds.map(({ label }) => label).join(', ')}. Choose one to go to its place in the history.`}
      width={1040}
      footer={
        kinds.length > 1 && (
          <Segmented
            aria-label="Kind"
            value={kind}
            options={[{ value: 'all', label: 'All' }, ...kinds]}
            onChange={setKind}
          />
        )
      }
      onClose={onClose}
    >
      <Grid key={kind} items={kind === 'all' ? items : (byKind.get(kind) ?? [])} onPick={onPick} />
    </Dialog>
  )
}

function Grid({ items, onPick }: Omit<GalleryProps, 'onClose'>) {
  const scroller = useRef<HTMLDivElement>(null)
  const rows = useVirtualizer({
    count: Math.ceil(items.length / COLUMNS),
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
  })
  return (
    <div ref={scroller} className={styles.grid}>
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start, size }) => (
          <div
            key={index}
            className={styles.row}
            style={{ top: start, height: size, gridTemplateColumns: `repeat(${COLUMNS}, minmax(0, 1fr))` }}
          >
            {items.slice(index * COLUMNS, (index + 1) * COLUMNS).map((item) => (
              <Tile key={`${item.spot.index} ${item.spot.part}`} item={item} onPick={onPick} />
            ))}
          </div>
        ))}
      </div>
    </div>
  )
}
