import { formatDateTime } from '#shared/format'
import type { ListedDataset } from '../api/types'
import { RevealButton } from '../desktop/reveal-button'
import { Facts } from '../ui/facts'
import { Part } from './part'

export function Origin({ dataset, credit }: { dataset: ListedDataset; credit: string }) {
  const { source, fingerprint, indexedAt } = dataset
  return (
    <Part title="Source" aside={<RevealButton dataset={dataset.id} />}>
      <Facts
        facts={{
          Credit: credit,
          Download: <code>{source.root}</code>,
          Media: source.mediaDir && <code>{source.mediaDir}</code>,
          Answers: source.answersFile && <code>{source.answersFile}</code>,
          Fingerprint: <code>{fingerprint}</code>,
          Indexed: formatDateTime(indexedAt),
        }}
      />
    </Part>
  )
}
