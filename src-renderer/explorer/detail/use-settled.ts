import { useEffect, useState } from 'react'

const QUIET_MS = 100

/** Follows a single change in the same render, and skips those of a key that is held down. */
export function useSettled<Value>(value: Value): Value {
  const [{ settled, isQuiet }, setState] = useState({ settled: value, isQuiet: true })
  if (isQuiet && settled !== value) setState({ settled: value, isQuiet: false })
  useEffect(() => {
    if (isQuiet) return
    const timer = setTimeout(setState, QUIET_MS, { settled: value, isQuiet: true })
    return () => clearTimeout(timer)
  }, [value, isQuiet])
  return settled
}
