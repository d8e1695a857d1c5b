import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { ListOrdered } from 'lucide-react'
import { listAll, plural } from '#shared/format'
import { trpc } from '../api/client'
import { Dimmed } from '../figures/loaded'
import { ClearFilter, FigurePage, FilterNote } from '../figures/page'
import { Part } from '../figures/part'
import { useLocation } from '../state/location'
import { saveViewState, useViewState } from '../state/view-state'
import { EmptyState, ErrorState, LoadingState } from '../ui/empty-state'
import { Checkbox } from '../ui/field'
import form from '../ui/form.module.css'
import { Notice, Notices } from '../ui/notice'
import { AcrossLengths } from './across-lengths'
import styles from './board.module.css'
import { MissedByAll } from './missed-by-all'
import { RankingPart, RunTable } from './ranking'
import { RunChooser } from './run-chooser'
import { TableButton } from './table-button'

/** A dataset's runs, on the questions that match the filter. */
export function BoardView({ dataset }: { dataset: number }) {
  const where = useLocation((location) => location.where)
  const commonKey = `board-common ${dataset}`
  const common = useViewState((state) => state[commonKey] === 'true')
  const request = { dataset, where, common }
  const standings = useQuery(
    trpc.board.standings.queryOptions(request, { placeholderData: keepPreviousData }),
  )
  const estimates = useQuery(trpc.board.estimates.queryOptions(request))

  const { data: board, error, refetch, isPlaceholderData } = standings
  if (error) return <ErrorState title="The board could not be made" error={error} onRetry={refetch} />
  if (!board) return <LoadingState label="Ranking…" />

  const { rankings, unranked, dividedBy, questions, missedByAll, warnings } = board
  const rows = [...rankings.flatMap((ranking) => ranking.rows), ...unranked]
  return (
    <FigurePage id={`board ${dataset}`}>
      <div>
        <div className={styles.header}>
          <h2>Runs on {board.dataset}</h2>
          {(common || questions.common < questions.any) && (
            <Checkbox
              checked={common}
              disabled={!common && !questions.common}
              onChange={(isOn) => saveViewState(commonKey, String(isOn))}
            >
              Only the {plural(questions.common, 'question')} that every run asked
            </Checkbox>
          )}
          {board.runs.length > 1 && <RunChooser names={board.runs.map(({ name }) => name)} />}
          {rows.length > 0 && <TableButton runs={rows.map(({ id }) => id)} where={board.where} />}
        </div>
        <FilterNote where={where} />
      </div>
      <Dimmed isOutdated={isPlaceholderData}>
        {(dividedBy.length > 0 || warnings.length > 0 || estimates.error) && (
          <div className={form.stack}>
            {dividedBy.length > 0 && (
              <Notice tone="warning" title="Not all of these runs can be compared">
                They differ in their {listAll(dividedBy)}, so each is ranked only among its like.
              </Notice>
            )}
            <Notices messages={warnings} />
            {estimates.error && (
              <Notice tone="danger">The intervals could not be resampled. {estimates.error.message}</Notice>
            )}
          </div>
        )}
        {rows.length === 0 && (
          <EmptyState icon={ListOrdered} title="No run has any of these questions" action={<ClearFilter />}>
            Start a run, or widen the filter.
          </EmptyState>
        )}
        {rankings.map((ranking) => (
          <RankingPart
            key={ranking.rows[0]?.id}
            ranking={ranking}
            where={board.where}
            // One filter's intervals must not stand beside another's scores.
            estimates={isPlaceholderData ? undefined : estimates.data}
          />
        ))}
        {unranked.length > 0 && (
          <Part title="Not ranked">
            <RunTable rows={unranked} where={board.where} />
            <p className={form.note}>A run is ranked once it is complete and scored.</p>
          </Part>
        )}
        <AcrossLengths request={request} />
        {rows.length > 1 && <MissedByAll {...missedByAll} />}
      </Dimmed>
    </FigurePage>
  )
}
