import { UserError } from '#shared/errors'

/** Calls `onInterrupt` for each Ctrl-C, or request to end, that arrives while `work` goes on. */
export async function interruptible<Result>(
  work: () => Promise<Result>,
  onInterrupt: () => void,
): Promise<Result> {
  process.on('SIGINT', onInterrupt).on('SIGTERM', onInterrupt)
  try {
    return await work()
  } finally {
    process.off('SIGINT', onInterrupt).off('SIGTERM', onInterrupt)
  }
}

/** For work that Ctrl-C gives up at once. `message` then says what became of it. */
export function cancellable<Result>(
  message: string,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stop = new AbortController()
  return interruptible(
    () => work(stop.signal),
    () => stop.abort(new UserError('unavailable', message)),
  )
}
