import { useEffect } from 'react'
import { queryClient, trpc } from '../../api/client'
import { historyQuery } from '../../history/history-query'

/** The open question is drawn first. */
const DELAY_MS = 50

/** Fetches the questions on either side of the open one, so that a step never waits for a busy core. */
export function useReadAhead(
  dataset: number,
  runs: number[],
  ids: string[],
  openId: string | undefined,
): void {
  const place = openId === undefined ? -1 : ids.indexOf(openId)
  const [next, previous] = place < 0 ? [] : [ids[place + 1], ids[place - 1]]
  useEffect(() => {
    const timer = setTimeout(async () => {
      // A failure is shown if the question is opened, which asks again.
      for (const id of [next, previous]) if (id !== undefined) await read(dataset, runs, id).catch(() => {})
    }, DELAY_MS)
    return () => clearTimeout(timer)
  }, [dataset, runs, next, previous])
}

async function read(dataset: number, runs: number[], id: string): Promise<void> {
  const { question } = await queryClient.fetchQuery(trpc.questions.detail.queryOptions({ dataset, runs, id }))
  const history = { dataset, id: question.historyId }
  await Promise.all([
    queryClient.prefetchQuery(historyQuery(history)),
    queryClient.prefetchQuery(trpc.conversations.questions.queryOptions(history)),
    queryClient.prefetchQuery(trpc.related.queryOptions({ dataset, runs, id })),
  ])
}
