import styles from './interval-bar.module.css'

/** A value and its interval on a scale from 0 to 100%, in the surrounding tone. The figures must stand beside it. */
export function IntervalBar({ value, interval }: { value: number; interval?: [number, number] | null }) {
  const [low, high] = interval ?? [value, value]
  return (
    <div className={styles.scale}>
      <span className={styles.range} style={{ left: `${low * 100}%`, width: `${(high - low) * 100}%` }} />
      <span className={styles.point} style={{ left: `${value * 100}%` }} />
    </div>
  )
}
