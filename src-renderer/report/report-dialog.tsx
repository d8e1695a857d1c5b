import { useState } from 'react'
import { keysOf } from '#shared/collections'
import {
  DEFAULT_REPORT_MB,
  REPORT_FORMATS,
  REPORT_SECTIONS,
  type ReportFormat,
  type ReportSection,
  reportOptions,
  sectionsHeldBy,
} from '#shared/nouns/report'
import { client } from '../api/client'
import type { View } from '../state/address'
import { Checkbox, CheckGroup, Field, TextInput } from '../ui/field'
import { numberIn, sentence, validate } from '../ui/validate'
import { describeFilter, FileDialog } from './file-dialog'
import { FormatField } from './format-field'
import styles from './report.module.css'

/** Enough to read in a sitting. */
const USUAL_CASES = 10

const FORMAT_HINTS: Record<ReportFormat, string> = {
  html: 'One offline file. Print it from a browser for a PDF.',
  md: 'Tables and cases, without charts or media.',
  tex: 'Tables for a paper. They need booktabs and graphicx.',
  csv: 'A row for each question and run.',
  jsonl: 'A line for each question and run.',
  svg: 'Every chart, on one sheet.',
}

interface ReportDialogProps {
  view: View
  onClose: () => void
}

export function ReportDialog({ view, onClose }: ReportDialogProps) {
  const [format, setFormat] = useState<ReportFormat>('html')
  const [leftOut, setLeftOut] = useState<ReportSection[]>([])
  const [maxMb, setMaxMb] = useState(String(DEFAULT_REPORT_MB))
  const [maxCases, setMaxCases] = useState(String(USUAL_CASES))

  const held = sectionsHeldBy(format).filter((section) => section !== 'comparison' || view.runs.length > 1)
  const offered = held.length > 1 ? held : []
  const sections = offered.filter((section) => !leftOut.includes(section))
  const hasCases = sections.includes('cases')
  const { value: options, problems } = validate(reportOptions, {
    format,
    sections: sections.length < offered.length ? sections : undefined,
    ...(hasCases && { maxMb: numberIn(maxMb), maxCases: numberIn(maxCases) }),
  })
  const toggle = (section: ReportSection, isOn: boolean) =>
    setLeftOut(isOn ? leftOut.filter((other) => other !== section) : [...leftOut, section])

  return (
    <FileDialog
      title={view.runs.length > 1 ? 'Report on both runs' : 'Report'}
      description={describeFilter(view.where)}
      request={options ? { ...view, ...options } : null}
      hint="Mend the limits to see a preview."
      write={client.exports.report.mutate}
      onClose={onClose}
    >
      <FormatField
        formats={keysOf(REPORT_FORMATS)}
        value={format}
        hint={FORMAT_HINTS[format]}
        onChange={setFormat}
      />
      {offered.length > 0 && (
        <CheckGroup label="Sections">
          {offered.map((section) => (
            <Checkbox
              key={section}
              checked={sections.includes(section)}
              onChange={(isOn) => toggle(section, isOn)}
            >
              {REPORT_SECTIONS[section]}
            </Checkbox>
          ))}
          <Checkbox checked disabled>
            How to reproduce it
          </Checkbox>
        </CheckGroup>
      )}
      {hasCases && (
        <div className={styles.limits}>
          <Field label="Cases of each kind" error={sentence('It', problems.maxCases)}>
            <TextInput inputMode="numeric" placeholder="all" value={maxCases} onChange={setMaxCases} />
          </Field>
          <Field label="Size limit, MB" error={sentence('It', problems.maxMb)}>
            <TextInput
              inputMode="decimal"
              placeholder={String(DEFAULT_REPORT_MB)}
              value={maxMb}
              onChange={setMaxMb}
            />
          </Field>
        </div>
      )}
    </FileDialog>
  )
}
