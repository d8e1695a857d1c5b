import { Info } from 'lucide-react'
import { Popover } from 'radix-ui'
import type { ReactNode } from 'react'
import { IconButton } from '../../ui/button'
import styles from './map.module.css'
import { COVERAGE_WORDS, CoverageMark, Hatching, Pin } from './marks'

const CENTRE = { x: 12, y: 7 }
const SWATCH = { y: 2, width: 24, height: 10, rx: 2 }

const Key = ({ label, children }: { label: string; children: ReactNode }) => (
  <li>
    <svg width={24} height={14} aria-hidden="true">
      {children}
    </svg>
    {label}
  </li>
)

export function MapLegend() {
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <IconButton size="small" icon={Info} label="How to read the map" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className={styles.legend}
          align="end"
          sideOffset={4}
          aria-label="How to read the map"
        >
          <ul data-tone="a">
            <Key label="Evidence">
              <Pin {...CENTRE} />
            </Key>
            <Key label="Likely evidence: inferred, not labelled">
              <Pin {...CENTRE} isLikely />
            </Key>
            <Key label="Your own mark; hollow when stale">
              <Pin {...CENTRE} isOwn />
            </Key>
            <Key label="Matches of a search">
              <path className={styles.hits} d="M5 5h2v7H5zm5 0h2v7h-2zm8 0h2v7h-2z" />
            </Key>
            <Key label="Sent to the run’s model">
              <rect className={styles.sent} {...SWATCH} />
            </Key>
            <Key label="Sent in part, or only as captions">
              <Hatching id="legend-hatching" />
              <rect fill="url(#legend-hatching)" {...SWATCH} />
            </Key>
            <Key label="Retrieved, with its rank">
              <path className={styles.retrieved} d="M5 2h3v10H5z" />
              <text className={styles.rank} x={12} y={11}>
                1
              </text>
            </Key>
            <Key label="Zoomed in on, with its round">
              <path className={styles.zoomed} d="M1 1h22v12H1z" />
              <text className={styles.rank} x={9} y={11}>
                1
              </text>
            </Key>
            <Key label="Frames sent">
              <path className={styles.frames} d="M3 2h1.5v10H3zm8 0h1.5v10H11zm8 0h1.5v10H19z" />
            </Key>
            {(['shown', 'derived', 'partial', 'not-shown'] as const).map((coverage) => (
              <Key key={coverage} label={`Evidence ${COVERAGE_WORDS[coverage]}`}>
                <CoverageMark {...CENTRE} coverage={coverage} />
              </Key>
            ))}
          </ul>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  )
}
