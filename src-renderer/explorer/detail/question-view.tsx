import type { ReactNode } from 'react'
import type { Question } from '#shared/nouns/question'
import type { QuestionDetail } from '../../api/types'
import { MediaView } from '../../history/media/media-view'
import { AmendmentNote } from '../../review/overlay/amendment-note'
import styles from './detail.module.css'
import { OptionList } from './options/option-list'

export function QuestionView({ dataset, detail }: { dataset: number; detail: QuestionDetail }) {
  const { question, results, missingMedia } = detail
  return (
    <>
      <h1 className={styles.text}>{question.text}</h1>
      {!!question.media?.length && (
        <div className={styles.media}>
          {question.media.map((part) => (
            <MediaView
              key={part.id}
              dataset={dataset}
              part={part}
              isMissing={missingMedia.includes(part.id)}
            />
          ))}
        </div>
      )}
      <OptionList dataset={dataset} question={question} results={results} missingMedia={missingMedia} />
      <dl className={styles.key}>
        <Key question={question} />
        {question.date && <Entry term="Asked">{question.date}</Entry>}
      </dl>
      <AmendmentNote dataset={dataset} id={question.id} />
    </>
  )
}

function Key({ question: { gold, options } }: { question: Question }) {
  if (!gold) return <Entry term="Gold">Withheld by the benchmark</Entry>
  const isMarkedAbove = options?.some(({ letter }) => letter === gold.answer)
  return (
    <>
      {!isMarkedAbove && (
        <Entry term={gold.isRubric ? 'Rubric' : 'Gold'}>
          <span className={gold.isRubric ? undefined : styles.gold}>{gold.answer}</span>
          {gold.isRefusal && ' (the right reply is to decline)'}
        </Entry>
      )}
      {!!gold.alternatives?.length && <Entry term="Or">{gold.alternatives.join('; ')}</Entry>}
      {gold.lure && !isMarkedAbove && (
        <Entry term="Lure" meaning="A wrong answer that the history makes tempting">
          {gold.lure}
        </Entry>
      )}
    </>
  )
}

const Entry = ({ term, meaning, children }: { term: string; meaning?: string; children: ReactNode }) => (
  <div className={styles.entry}>
    <dt title={meaning}>{term}</dt>
    <dd>{children}</dd>
  </div>
)
