import { type ReactNode, useEffect, useRef } from 'react'
import { Group, usePanelRef } from 'react-resizable-panels'
import { saveViewState, useViewState } from '../state/view-state'
import { Scroller } from '../ui/scroller'
import { Divider, Pane } from './panes'
import styles from './panes.module.css'

/** The second pane keeps this many pixels, unless that leaves the first under its least share. */
const SECOND_HEIGHT = 420
const [LEAST_SHARE, LARGEST_SHARE] = [0.39, 0.56]
const PERCENT_BESIDE = 38

interface FittedSplitProps {
  /** The size that the researcher drags to is remembered under this name. */
  id: string
  /** Names the divider. */
  label: string
  firstLabel: string
  isSideBySide: boolean
  second: ReactNode
  children: ReactNode
}

/** The upper pane is as tall as what it holds, until the divider is dragged. A double click fits it again. */
export function FittedSplit({ id, label, firstLabel, isSideBySide, second, children }: FittedSplitProps) {
  const orientation = isSideBySide ? 'horizontal' : 'vertical'
  const key = `split ${id} ${orientation}`
  const percent = useViewState((state) => Number(state[key])) || (isSideBySide ? PERCENT_BESIDE : null)
  const whole = useRef<HTMLDivElement>(null)
  const content = useRef<HTMLDivElement>(null)
  const first = usePanelRef()

  useEffect(() => {
    const [outer, inner] = [whole.current, content.current]
    if (!outer || !inner) return
    const observer = new ResizeObserver(() => {
      const height = outer.offsetHeight
      const most = Math.min(height * LARGEST_SHARE, Math.max(height * LEAST_SHARE, height - SECOND_HEIGHT))
      first.current?.resize(percent ? `${percent}%` : Math.min(inner.offsetHeight + 1, most))
    })
    observer.observe(outer)
    if (!percent) observer.observe(inner)
    return () => observer.disconnect()
  }, [percent, first])

  return (
    <Group
      className={styles.panes}
      orientation={orientation}
      elementRef={whole}
      onLayoutChanged={(layout, { isUserInteraction }) =>
        isUserInteraction && saveViewState(key, String(layout.first))
      }
    >
      <Pane id="first" panelRef={first} minSize={48}>
        <Scroller className={styles.scroller} label={firstLabel}>
          <div ref={content}>{children}</div>
        </Scroller>
      </Pane>
      <Divider label={label} disableDoubleClick onDoubleClick={() => saveViewState(key, 'fitted')} />
      <Pane id="second" minSize={120}>
        {second}
      </Pane>
    </Group>
  )
}
