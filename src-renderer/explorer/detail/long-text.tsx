import { type ReactNode, useState } from 'react'
import styles from './prediction.module.css'

interface LongTextProps {
  text: ReactNode
  lines?: number
  className?: string
  /** Goes before the text, on its first line. */
  children?: ReactNode
}

/** Text that keeps to a few lines until the rest is asked for. */
export function LongText({ text, lines = 4, className, children }: LongTextProps) {
  const [isOpen, setIsOpen] = useState(false)
  const [isCut, setIsCut] = useState(false)
  const watch = (element: HTMLElement | null) => {
    if (!element) return
    const observer = new ResizeObserver(() => setIsCut(element.scrollHeight > element.clientHeight + 1))
    observer.observe(element)
    return () => observer.disconnect()
  }
  return (
    <div className={className}>
      <p ref={watch} className={styles.long} style={{ WebkitLineClamp: isOpen ? undefined : lines }}>
        {children}
        {typeof text === 'string' ? text.trim() : text}
      </p>
      {(isCut || isOpen) && (
        <button
          type="button"
          className={styles.more}
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          {isOpen ? 'Show less' : 'Show all'}
        </button>
      )}
    </div>
  )
}
