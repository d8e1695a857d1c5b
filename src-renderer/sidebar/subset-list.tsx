import { useMutation, useQuery } from '@tanstack/react-query'
import { ListFilter, Trash2 } from 'lucide-react'
import { plural } from '#shared/format'
import type { Subset } from '#shared/nouns/dataset'
import { chosenValues, toggleFacetValue, withFacet } from '#shared/query/edit'
import { trpc } from '../api/client'
import { useCommands } from '../commands/registry'
import { removeSubset } from '../marking/subset-changes'
import { navigate, useEditableWhere } from '../state/location'
import { IconButton } from '../ui/button'
import styles from './sidebar.module.css'

export function SubsetList({ dataset }: { dataset: number }) {
  const where = useEditableWhere()
  const { data: subsets = [] } = useQuery(trpc.datasets.subsets.queryOptions({ dataset }))
  const { mutate: remove } = useMutation({ mutationFn: (subset: Subset) => removeSubset(dataset, subset) })
  const chosen = chosenValues(where, 'subset')
  useCommands(
    'Subsets',
    subsets.flatMap((subset) => [
      {
        title: `Show the subset ${subset.name}`,
        icon: ListFilter,
        run: () => navigate({ screen: 'explore', where: withFacet('', 'subset', [subset.name]) }),
      },
      {
        title: `Remove the subset ${subset.name}`,
        icon: Trash2,
        isDisabled: subset.isShipped,
        run: () => remove(subset),
      },
    ]),
  )
  return subsets.map((subset) => (
    <div key={subset.name} className={styles.managed}>
      <button
        type="button"
        className={styles.item}
        title={`${subset.name}: ${describe(subset)}`}
        aria-pressed={chosen.includes(subset.name)}
        onClick={() => navigate({ screen: 'explore', where: toggleFacetValue(where, 'subset', subset.name) })}
      >
        <ListFilter size={14} />
        <span className={styles.name}>{subset.name}</span>
        <span className={styles.count} />
      </button>
      {!subset.isShipped && (
        <IconButton
          icon={Trash2}
          size="small"
          className={styles.action}
          label={`Remove the subset ${subset.name}`}
          onClick={() => remove(subset)}
        />
      )}
    </div>
  ))
}

const describe = (subset: Subset) =>
  'query' in subset
    ? subset.query || 'every question'
    : `a list of ${plural(subset.questionIds.length, 'id')}`
