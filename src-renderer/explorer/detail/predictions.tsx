import type { ReactNode } from 'react'
import styles from './detail.module.css'

/** Below long options, the cards rise over the foot of the pane just far enough to show their causes. */
export const Predictions = ({ isStacked, children }: { isStacked: boolean; children: ReactNode }) => (
  <div ref={isStacked ? null : keepCausesInSight} className={styles.predictions} data-stacked={isStacked}>
    {children}
  </div>
)

const MARGIN_PX = 6

// CSS can make an edge stick, but not a line within.
function keepCausesInSight(cards: HTMLElement | null) {
  if (!cards) return
  const bottomOf = (element: Element) => element.getBoundingClientRect().bottom
  const observer = new ResizeObserver(() => {
    const causes = Array.from(cards.querySelectorAll('[data-cause]'), bottomOf)
    cards.style.bottom = causes.length ? `${Math.max(...causes) + MARGIN_PX - bottomOf(cards)}px` : ''
  })
  observer.observe(cards)
  return () => {
    observer.disconnect()
    cards.style.bottom = ''
  }
}
