import { useQuery } from '@tanstack/react-query'
import { Check, ChevronRight, CircleCheck } from 'lucide-react'
import { formatDateTime, plural } from '#shared/format'
import { describeFileCheck } from '#shared/nouns/file-check'
import { CHECKS } from '#shared/nouns/finding'
import { trpc } from '../api/client'
import type { ListedDataset } from '../api/types'
import { LoadingState } from '../ui/empty-state'
import { Notice } from '../ui/notice'
import styles from './audit.module.css'
import { FileCheck } from './file-check'
import { Finding } from './finding'
import { Part } from './part'

export function Audit({ dataset }: { dataset: ListedDataset }) {
  const { data: audit, error } = useQuery(
    trpc.overview.audit.queryOptions({ dataset: dataset.id }, { staleTime: 0 }),
  )
  if (error || !audit) {
    return (
      <Part title="Audit">
        {error ? <Notice tone="danger">{error.message}</Notice> : <LoadingState label="Auditing…" />}
      </Part>
    )
  }
  const { findings, passed, advice, fileCheck } = audit
  return (
    <Part title="Audit">
      {findings.map((finding) => (
        <Finding key={finding.check} dataset={dataset.id} {...finding} />
      ))}
      <details className={styles.finding} data-tone="success">
        <summary>
          <ChevronRight size={12} />
          <CircleCheck size={14} className={styles.sign} />
          {findings.length
            ? `${plural(passed.length, 'other check')} passed`
            : `All ${plural(passed.length, 'check')} passed`}
        </summary>
        <ul className={styles.passed}>
          {passed.map((check) => (
            <li key={check}>
              <Check size={12} className={styles.sign} />
              {CHECKS[check].passed}
            </li>
          ))}
        </ul>
      </details>
      {advice && <Notice tone="warning">{advice}</Notice>}
      {dataset.media.total > 0 && (
        <FileCheck
          dataset={dataset.id}
          lastResult={fileCheck && `${formatDateTime(fileCheck.checkedAt)}: ${describeFileCheck(fileCheck)}`}
        />
      )}
    </Part>
  )
}
