import { Check } from 'lucide-react'
import { useMemo } from 'react'
import { optionIdentity } from '#shared/nouns/lettering'
import type { Option, Question } from '#shared/nouns/question'
import type { QuestionDetail, QuestionResult } from '../../../api/types'
import { MediaView } from '../../../history/media/media-view'
import { Badge, runLetter, runTone } from '../../../ui/badge'
import { markDifferences } from '../../../ui/word-diff'
import styles from './option-list.module.css'

interface OptionListProps {
  dataset: number
  question: Question
  results: QuestionDetail['results']
  missingMedia: string[]
}

/** By the option itself, since it may have had another letter when the run was asked. */
function isChosen(result: QuestionResult | null, option: Option, options: Option[]): boolean {
  const { answer, lettering } = result?.prediction ?? {}
  const identity = optionIdentity(option)
  if (!answer || lettering?.[answer.value] !== identity) return false
  return (
    option.letter === answer.value || options.filter((one) => optionIdentity(one) === identity).length === 1
  )
}

export function OptionList({
  dataset,
  question: { options = [], gold },
  results,
  missingMedia,
}: OptionListProps) {
  const goldAt = options.findIndex(({ letter }) => letter === gold?.answer)
  const marked = useMemo(
    () =>
      markDifferences(
        options.map(({ text }) => text),
        Math.max(0, goldAt),
      ),
    [options, goldAt],
  )
  if (!options.length) return null
  const hasPictures = options.some(({ image }) => image && !missingMedia.includes(image.id))
  return (
    <ul className={styles.options} data-pictures={hasPictures || undefined} aria-label="Options">
      {options.map((option, position) => {
        const { letter, text, image } = option
        const role = option.role ?? (letter === gold?.lure ? 'lure' : undefined)
        return (
          <li key={letter} data-gold={position === goldAt || undefined}>
            <span className={styles.letter}>{letter}</span>
            <div className={styles.body} dir="auto">
              {image && (
                <MediaView dataset={dataset} part={image} isMissing={missingMedia.includes(image.id)} />
              )}
              {marked[position]?.map(({ at, text, differs }) =>
                differs ? <mark key={at}>{text}</mark> : text,
              ) ?? text}
            </div>
            <span className={styles.tags}>
              {role && position !== goldAt && (
                <span
                  className={styles.role}
                  title="Its purpose in the benchmark’s design. No model sees it."
                >
                  {role.replaceAll('_', ' ')}
                </span>
              )}
              {results.map(
                (result, run) =>
                  isChosen(result, option, options) && (
                    <Badge key={runTone(run)} tone={runTone(run)}>
                      {results.length > 1 ? `Run ${runLetter(run)}` : 'Chosen'}
                    </Badge>
                  ),
              )}
              {position === goldAt && (
                <Badge tone="success" icon={Check}>
                  Gold
                </Badge>
              )}
            </span>
          </li>
        )
      })}
    </ul>
  )
}
