import { codeOf, datasetFile } from './quiz'

/**
 * A synthetic timed history: minute N tells the code of locker N, two minutes to a session. Question `after-N` is asked
 * when N minutes have passed. The latest is listed first.
 */
export function timedDiary(minutes: number): string {
  const all = Array.from({ length: minutes }, (_, minute) => minute)
  const turnAt = (minute: number) => ({
    content: `Locker ${minute} opens with ${codeOf(minute)}.`,
    startMs: minute * 60_000 + 1000,
    endMs: minute * 60_000 + 59_000,
  })
  const sessions = all
    .filter((minute) => minute % 2 === 0)
    .map((first) => ({ turns: all.slice(first, first + 2).map(turnAt) }))
  return datasetFile([
    { kind: 'history', id: 'diary', sessions },
    ...all.toReversed().map((minute) => ({
      kind: 'question',
      id: `after-${minute + 1}`,
      history: 'diary',
      text: `What is the code of locker ${minute}?`,
      answer: codeOf(minute),
      cutoffMs: (minute + 1) * 60_000,
    })),
  ])
}
