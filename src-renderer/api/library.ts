import { skipToken, useQuery } from '@tanstack/react-query'
import { trpc } from './client'
import type { BenchmarkInfo, ListedDataset, ListedRun, Outputs } from './types'

export function useDataset(id: number | null): ListedDataset | undefined {
  return useQuery(trpc.datasets.list.queryOptions()).data?.find((dataset) => dataset.id === id)
}

export function useBenchmark(id: string | undefined): BenchmarkInfo | undefined {
  return useQuery(trpc.datasets.benchmarks.queryOptions()).data?.find((benchmark) => benchmark.id === id)
}

/** In the order of `ids`, so the first is A and the second B. Undefined for one that is not listed yet. */
export function useRuns(ids: number[]): (ListedRun | undefined)[] {
  const { data } = useQuery(trpc.runs.list.queryOptions())
  return ids.map((id) => data?.find((run) => run.id === id))
}

/** Of the whole dataset, whatever the filter and the attached runs. */
export function useQuestionIds(dataset: number | null): string[] | undefined {
  return useQuery(
    trpc.questions.filter.queryOptions(dataset === null ? skipToken : { dataset, runs: [], where: '' }),
  ).data?.ids
}

/** The dataset and those with the same questions at other history lengths, shortest first. */
export function useSiblings(dataset: number): Outputs['comparison']['siblings'] {
  return useQuery(trpc.comparison.siblings.queryOptions({ dataset })).data ?? []
}
