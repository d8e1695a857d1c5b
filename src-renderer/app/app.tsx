import { useQuery } from '@tanstack/react-query'
import { SearchX, Unplug } from 'lucide-react'
import { useEffect } from 'react'
import { AddScreen } from '../add/add-screen'
import { trpc } from '../api/client'
import { useConnection } from '../api/event-socket'
import { useUndoCommand } from '../commands/undo'
import { Explorer } from '../explorer/explorer'
import { DatasetGuard } from '../library/dataset-guard'
import { Divider, Pane, Panes, SIDE_WIDTH } from '../panes/panes'
import { SettingsScreen } from '../settings/settings-screen'
import { Sidebar } from '../sidebar/sidebar'
import { navigate, openDataset, useLocation } from '../state/location'
import { Button } from '../ui/button'
import { EmptyState, ErrorState, LoadingState } from '../ui/empty-state'
import { ErrorBoundary } from '../ui/error-boundary'
import styles from './app.module.css'

export function App() {
  const { isLost } = useConnection()
  useUndoCommand()
  const place = useLocation(({ screen, dataset, tab }) => `${screen} ${dataset} ${tab}`)
  return (
    <div className={styles.app}>
      {isLost && (
        <p className={styles.lost} role="alert">
          <Unplug size={14} />
          MemScope is not answering, so what you see may be out of date. Reconnecting… If it was restarted,
          open the address that it printed.
        </p>
      )}
      <Panes id="window">
        <Pane
          id="sidebar"
          defaultSize={SIDE_WIDTH + 16}
          minSize={170}
          maxSize={420}
          groupResizeBehavior="preserve-pixel-size"
        >
          <Sidebar />
        </Pane>
        <Divider label="Resize the sidebar" />
        <Pane id="screen">
          <main className={styles.screen}>
            <ErrorBoundary resetKey={place}>
              <Screen />
            </ErrorBoundary>
          </main>
        </Pane>
      </Panes>
    </div>
  )
}

function Screen() {
  const screen = useLocation(({ screen }) => screen)
  const chosen = useLocation(({ dataset }) => dataset)
  const { data: datasets, error, refetch } = useQuery(trpc.datasets.list.queryOptions())
  const first = datasets?.[0]

  useEffect(() => {
    if (screen === 'explore' && chosen === null && first) navigate({ dataset: first.id }, { replace: true })
  }, [screen, chosen, first])

  if (screen === 'settings') return <SettingsScreen />
  if (!datasets) {
    return error ? (
      <ErrorState title="The workspace cannot be read" error={error} onRetry={refetch} />
    ) : (
      <LoadingState label="Opening the workspace…" />
    )
  }
  if (screen === 'add' || !first) return <AddScreen isFirst={!first} />
  if (chosen === null) return null
  const dataset = datasets.find(({ id }) => id === chosen)
  if (dataset)
    return (
      <DatasetGuard key={dataset.id} dataset={dataset}>
        <Explorer dataset={dataset} />
      </DatasetGuard>
    )
  return (
    <EmptyState
      icon={SearchX}
      title="This dataset is not in the workspace"
      action={<Button onClick={() => openDataset(first.id)}>Open {first.name}</Button>}
    >
      The address may come from another workspace.
    </EmptyState>
  )
}
