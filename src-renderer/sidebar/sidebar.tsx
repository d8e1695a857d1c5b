import { useQuery } from '@tanstack/react-query'
import { Database, Plus, Settings, TriangleAlert } from 'lucide-react'
import { formatCount } from '#shared/format'
import { trpc } from '../api/client'
import type { ListedDataset } from '../api/types'
import { CommandButtons } from '../commands/command-buttons'
import { useCommands } from '../commands/registry'
import { DatasetMenu } from '../library/dataset-menu'
import { useCondition } from '../library/use-condition'
import { navigate, openDataset, useLocation } from '../state/location'
import logo from '../ui/logo.svg'
import { Spinner } from '../ui/progress'
import { BackAndForward } from './back-and-forward'
import { RunList } from './run-list'
import styles from './sidebar.module.css'
import { SubsetList } from './subset-list'
import { ThemeMenu } from './theme-menu'
import { useLastAttached } from './use-last-attached'

export function Sidebar() {
  const screen = useLocation(({ screen }) => screen)
  const { data: datasets = [] } = useQuery(trpc.datasets.list.queryOptions())
  const { data: runs = [] } = useQuery(trpc.runs.list.queryOptions())
  const { data: imports = [] } = useQuery(trpc.datasets.imports.queryOptions())
  const isAdding = screen === 'add' || (screen === 'explore' && !datasets.length)
  useCommands('General', [
    { title: 'Add a benchmark…', icon: Plus, run: () => navigate({ screen: 'add' }) },
    { title: 'Settings', icon: Settings, run: () => navigate({ screen: 'settings' }) },
  ])
  return (
    <nav className={styles.sidebar} aria-label="Workspace">
      <div className={styles.brand}>
        <img src={logo} alt="" width={20} height={20} />
        <span className={styles.name}>MemScope</span>
        <BackAndForward />
      </div>
      <div className={styles.list}>
        <h2 className={styles.heading}>Datasets</h2>
        {datasets.map((dataset) => (
          <DatasetItem
            key={dataset.id}
            dataset={dataset}
            isBusy={runs.some(({ datasetId, activity }) => activity && datasetId === dataset.id)}
          />
        ))}
        <button
          type="button"
          className={styles.item}
          aria-current={isAdding}
          onClick={() => navigate({ screen: 'add' })}
        >
          {imports.length ? <Spinner /> : <Plus size={14} />}
          <span className={styles.name}>{imports.length ? 'Adding…' : 'Add a benchmark'}</span>
        </button>
      </div>
      <div className={styles.footer}>
        <button
          type="button"
          className={styles.item}
          aria-current={screen === 'settings'}
          onClick={() => navigate({ screen: 'settings' })}
        >
          <Settings size={14} />
          Settings
        </button>
        <CommandButtons />
        <ThemeMenu />
      </div>
    </nav>
  )
}

function DatasetItem({ dataset, isBusy }: { dataset: ListedDataset; isBusy: boolean }) {
  const { id, name, questions } = dataset
  const { hasIndex, drift } = useCondition(id)
  const isOpen = useLocation(({ dataset }) => dataset === id)
  const isShown = useLocation(({ screen }) => screen === 'explore') && isOpen
  const lastAttached = useLastAttached(id)
  // From another screen it leads back to the view that was left. On its own screen it starts afresh.
  const open = () =>
    isOpen && !isShown
      ? navigate({ screen: 'explore' })
      : openDataset(id, { runs: isOpen ? [] : lastAttached() })
  useCommands('Datasets', [{ title: `Open ${name}`, icon: Database, run: open }])
  return (
    <>
      <div className={styles.managed}>
        <button type="button" className={styles.item} aria-current={isShown} onClick={open}>
          {!isOpen && isBusy ? (
            <Spinner />
          ) : drift ? (
            <TriangleAlert size={14} color="var(--warning)" aria-label={drift.title} />
          ) : (
            <Database size={14} />
          )}
          <span className={styles.name}>{name}</span>
          <span className={styles.count}>{formatCount(questions)}</span>
        </button>
        <DatasetMenu dataset={dataset} isInSidebar />
      </div>
      {isOpen && hasIndex && (
        <div className={styles.inside}>
          <RunList dataset={id} />
          <SubsetList dataset={id} />
        </div>
      )}
    </>
  )
}
