import { keysOf } from '#shared/collections'
import { formatCount, listSome, plural } from '#shared/format'
import { describeProblem, type Problem } from '#shared/nouns/dataset'
import { type ImportRequest, UNKNOWN } from '#shared/nouns/imported-run'
import type { Outputs } from '../api/types'
import { Disclosure } from '../ui/disclosure'
import { Facts } from '../ui/facts'
import { Checkbox } from '../ui/field'
import { Notices } from '../ui/notice'
import styles from './exchange.module.css'

type Preview = Outputs['exports']['previewImport']
type Report = Extract<Preview, { runs: unknown }>['runs'][number]

const MAX_LISTED = 50

const LEFT_OUT = {
  duplicate: { label: 'Duplicate', meaning: 'Rows for a question that already has one' },
  unknown: { label: 'Unknown', meaning: 'Rows whose id is not in the dataset' },
  different: { label: 'Different', meaning: "Rows whose question, options or gold is not the dataset's" },
  unreadable: { label: 'Unreadable', meaning: 'Rows that could not be read' },
}

interface ImportPreviewProps {
  preview: Preview
  draft: ImportRequest
  onChoose: (change: Partial<ImportRequest>) => void
}

export function ImportPreview({ preview, draft, onChoose }: ImportPreviewProps) {
  if (!('runs' in preview)) {
    return (
      <section className={styles.run} aria-label="Match of the bundles">
        <h3 className={styles.name}>{preview.name}</h3>
        <Facts
          facts={{
            Bundles: listSome(preview.files),
            Model: preview.model,
            Predictions: `${formatCount(preview.predictions)}, on ${plural(preview.questions, 'question')}`,
          }}
        />
      </section>
    )
  }
  const { runs, notes } = preview
  return (
    <>
      <Notices messages={notes} tone="warning" />
      {(draft.onlyAnswered || runs.some(({ missing }) => missing.length)) && (
        <Checkbox
          checked={draft.onlyAnswered ?? false}
          onChange={(isChecked) => onChoose({ onlyAnswered: isChecked || undefined })}
        >
          Leave the missing questions out of the run, and say so beside its score
        </Checkbox>
      )}
      {runs.some(({ verdicts }) => verdicts.canDecide) && (
        <Checkbox
          checked={runs.some(({ verdicts }) => verdicts.decide)}
          onChange={(fileVerdicts) => onChoose({ fileVerdicts })}
        >
          Let the files' verdicts stand in for the benchmark's judge
        </Checkbox>
      )}
      {runs.map((report) => (
        <RunMatch key={report.name} report={report} hasSample={runs.length === 1} />
      ))}
    </>
  )
}

function RunMatch({ report, hasSample }: { report: Report; hasSample: boolean }) {
  const { name, format, files, model, memory, settings, missing, failed, verdicts, sample, caveats } = report
  const column = settings['answer column']
  return (
    <section className={styles.run} aria-label={`Match of ${name}`}>
      <h3 className={styles.name}>{name}</h3>
      <dl className={styles.counts}>
        <div>
          <dt>Matched</dt>
          <dd>
            {formatCount(report.matched)} <small>of {formatCount(report.questions)}</small>
          </dd>
        </div>
        <Count label="Missing" meaning="Questions that have no row" count={missing.length} />
        {keysOf(LEFT_OUT).map((kind) => (
          <Count key={kind} {...LEFT_OUT[kind]} count={report[kind].length} />
        ))}
      </dl>
      <Facts
        facts={{
          'Read as': `${format}${column ? `, from the column “${column}”` : ''}`,
          Files: listSome(files, 2),
          Model: model,
          Memory: memory !== UNKNOWN && memory,
          'Failed calls':
            failed > 0 && `${formatCount(failed)} of the matched, which leaves the run incomplete`,
          "Files' verdicts":
            verdicts.count > 0 &&
            `${formatCount(verdicts.count)}, ${verdicts.decide ? 'in place of a judge' : 'kept for comparison'}`,
          Missing: missing.length > 0 && listSome(missing),
        }}
      />
      {hasSample && sample.length > 0 && (
        <table className={styles.sample} aria-label="The first replies">
          <thead>
            <tr>
              <th>Question in the dataset</th>
              <th>Reply in the file</th>
            </tr>
          </thead>
          <tbody>
            {sample.map(({ id, question, reply }) => (
              <tr key={id}>
                <td title={question}>{question}</td>
                <td title={reply}>{reply}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {keysOf(LEFT_OUT).map((kind) => (
        <LeftOutRows key={kind} label={LEFT_OUT[kind].label} rows={report[kind]} />
      ))}
      <Notices messages={caveats} />
    </section>
  )
}

const Count = ({ label, meaning, count }: { label: string; meaning: string; count: number }) => (
  <div data-tone={count ? 'warning' : 'quiet'} title={meaning}>
    <dt>{label}</dt>
    <dd>{formatCount(count)}</dd>
  </div>
)

function LeftOutRows({ label, rows }: { label: string; rows: Problem[] }) {
  if (rows.length === 0) return null
  const lines = rows
    .slice(0, MAX_LISTED)
    .map((row) => describeProblem({ ...row, file: row.file.split(/[/\\]/).at(-1) ?? row.file }))
  return (
    <Disclosure title={`${label}: ${plural(rows.length, 'row')} left out`}>
      <p className={styles.rows}>
        {lines.join('\n')}
        {rows.length > MAX_LISTED && `\nand ${formatCount(rows.length - MAX_LISTED)} more`}
      </p>
    </Disclosure>
  )
}
