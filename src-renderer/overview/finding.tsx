import { ArrowRight, ChevronRight, Info, TriangleAlert } from 'lucide-react'
import { formatCount, plural } from '#shared/format'
import { AUDIT_FACET, CHECKS } from '#shared/nouns/finding'
import type { Outputs } from '../api/types'
import { openDataset } from '../state/location'
import { Button } from '../ui/button'
import { LinkButton } from '../ui/link-button'
import styles from './audit.module.css'

type FindingProps = Outputs['overview']['audit']['findings'][number] & { dataset: number }

export function Finding({ dataset, check, cases, caseCount, questionCount }: FindingProps) {
  const { title, weight, meaning } = CHECKS[check]
  const Sign = weight === 'fault' ? TriangleAlert : Info
  const open = (question: string | null) =>
    openDataset(dataset, { where: `${AUDIT_FACET}:${check}`, question })
  return (
    <section className={styles.row} aria-label={title}>
      <details className={styles.finding} data-tone={weight === 'fault' ? 'warning' : 'neutral'}>
        <summary>
          <ChevronRight size={12} />
          <Sign size={14} className={styles.sign} />
          {title}
          {caseCount !== questionCount && <span className={styles.count}>{formatCount(caseCount)}</span>}
        </summary>
        <p className={styles.meaning}>{meaning}</p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <ul className={styles.cases} tabIndex={0} aria-label="Cases">
          {cases.map(({ file, line, questionId, message, isInDataset }, position) => (
            <li key={position}>
              <p className={styles.place}>
                {questionId &&
                  (isInDataset ? (
                    <LinkButton onClick={() => open(questionId)}>{questionId}</LinkButton>
                  ) : (
                    <span>{questionId}</span>
                  ))}
                {file && <span>{line ? `${file}:${line}` : file}</span>}
              </p>
              {message}
            </li>
          ))}
          {caseCount > cases.length && (
            <li>
              And {formatCount(caseCount - cases.length)} more. <code>memscope audit DATASET --json</code>{' '}
              lists them all.
            </li>
          )}
        </ul>
      </details>
      {questionCount > 0 && (
        <Button variant="ghost" size="small" className={styles.open} onClick={() => open(null)}>
          {plural(questionCount, 'question')}
          <ArrowRight size={12} />
        </Button>
      )}
    </section>
  )
}
