import { createContext, use } from 'react'
import { MEMORY_SETTING_LABELS } from '#shared/nouns/memory'
import type { BenchmarkInfo, Outputs } from '../api/types'
import { Checkbox, Field, Select } from '../ui/field'
import form from '../ui/form.module.css'
import { TextField, type TextFieldProps } from '../ui/text-field'
import type { Problems } from '../ui/validate'
import type { Draft } from './draft'

interface LaunchForm {
  draft: Draft
  problems: Problems
  benchmark: BenchmarkInfo
  choices: Outputs['launches']['choices']
  change: (change: Partial<Draft>) => void
}

export const FormContext = createContext<LaunchForm | null>(null)

export function useForm(): LaunchForm {
  const context = use(FormContext)
  if (!context) throw new Error('A launch field stands outside the launch dialog.')
  return context
}

type NameOf<Value> = { [Name in keyof Draft]: Draft[Name] extends Value ? Name : never }[keyof Draft]

export const LABELS: Record<NameOf<string | boolean>, string> = {
  name: 'Run name',
  input: 'Input',
  frames: 'Frames',
  topK: MEMORY_SETTING_LABELS.topK,
  retrieveBy: MEMORY_SETTING_LABELS.retrieveBy,
  chunkTokens: MEMORY_SETTING_LABELS.chunkTokens,
  'summariser.maxOutputTokens': 'Longest note',
  zoomRounds: MEMORY_SETTING_LABELS.zoomRounds,
  'captioner.maxOutputTokens': 'Longest caption',
  captionSeconds: 'Seconds per caption',
  captionFrames: 'Frames per caption',
  agent: MEMORY_SETTING_LABELS.agent,
  agentParameters: MEMORY_SETTING_LABELS.agentParameters,
  contextTokens: 'Token limit',
  whenUnfit: 'If a request does not fit',
  oracleHistory: 'Oracle history',
  temperature: 'Temperature',
  maxOutputTokens: 'Output limit',
  thinking: 'Thinking',
  audioForm: 'Audio is sent as',
  extraBody: 'Extra body',
  seed: 'Model seed',
  'judge.maxOutputTokens': "Judge's output limit",
  'sample.size': 'Sample size',
  'sample.by': 'Stratify by',
  'sample.seed': 'Sample seed',
  limit: 'Limit',
  repeats: 'Repeats',
  concurrency: 'Concurrency',
  judgeConcurrency: "Judge's concurrency",
  maxCostUsd: 'Spending cap',
  skipCache: 'Skip the cache',
}

export function Typed({ name, ...rest }: { name: NameOf<string> } & Partial<TextFieldProps>) {
  const { draft, problems, change } = useForm()
  return (
    <TextField
      label={LABELS[name]}
      value={draft[name]}
      problem={problems[name]}
      onChange={(value) => change({ [name]: value })}
      {...rest}
    />
  )
}

interface ChosenProps {
  name: NameOf<string>
  /** Labels by value. */
  options: Record<string, string>
  hint?: string
  disabled?: boolean
  className?: string
}

export function Chosen({ name, options, disabled, ...rest }: ChosenProps) {
  const { draft, change } = useForm()
  return (
    <Field label={LABELS[name]} {...rest}>
      <Select
        value={draft[name]}
        disabled={disabled}
        options={Object.entries(options).map(([value, label]) => ({ value, label }))}
        onChange={(value) => change({ [name]: value })}
      />
    </Field>
  )
}

export function Switch({ name, children }: { name: NameOf<boolean>; children: string }) {
  const { draft, change } = useForm()
  return (
    <Checkbox className={form.all} checked={draft[name]} onChange={(isOn) => change({ [name]: isOn })}>
      {LABELS[name]}
      <span className={form.note}>{children}</span>
    </Checkbox>
  )
}
