import { MEMORY_TEMPLATES, memoryTemplatesOf } from '#shared/nouns/memory-templates'
import { modelLabel } from '#shared/nouns/model'
import { DEFAULT_CONCURRENCY, INPUTS, isJudgeTemplate } from '#shared/nouns/run'
import { TemplateEditor } from '../models/template-editor'
import { Field, Select } from '../ui/field'
import form from '../ui/form.module.css'
import { writesCaptions } from './caption-draft'
import { Captions } from './captions'
import { hasRemoteModel } from './draft'
import { Chosen, Switch, Typed, useForm } from './form'
import { OptionalModel } from './optional-model'
import { Section } from './section'
import { changedOptions } from './settings-of-run'

/** All that a first run can leave as it is. */
export function Sections() {
  const { draft, benchmark } = useForm()
  return (
    <div>
      <Prompt />
      <Captions />
      {Object.keys(benchmark.options).length > 0 && <BenchmarkOptions />}
      {hasRemoteModel(draft) && <Generation />}
      {benchmark.hasJudge && <Judge />}
      <Sampling />
      <Spending />
      <Wording />
      <Section title="Name" fields={['name']}>
        <Typed name="name" className={form.all} placeholder="After the model and the memory" />
      </Section>
    </div>
  )
}

function Prompt() {
  const { benchmark, choices } = useForm()
  return (
    <Section
      title="What the model is shown"
      fields={['input', 'frames', 'contextTokens', 'whenUnfit', 'oracleHistory']}
    >
      <Chosen name="input" className={form.two} options={{ '': "The benchmark's default", ...INPUTS }} />
      <Typed name="contextTokens" placeholder="The model's" />
      <Chosen
        name="whenUnfit"
        className={form.two}
        options={{ fail: 'Fail the question', trim: 'Trim, and record what was dropped' }}
        hint="Its media is missing, or it is too large"
      />
      {benchmark.defaultFrames !== null && <Typed name="frames" placeholder={`${benchmark.defaultFrames}`} />}
      {choices.hasDialogues && (
        <Switch name="oracleHistory">Gold answers replace the model's earlier replies</Switch>
      )}
    </Section>
  )
}

function BenchmarkOptions() {
  const { draft, benchmark, change } = useForm()
  return (
    <Section
      title={`${benchmark.title} options`}
      changes={Object.entries(draft.options).map(([name, value]) => `${name}: ${value}`)}
    >
      {Object.entries(benchmark.options).map(([name, { label, values }]) => (
        <Field key={name} label={label} className={form.all}>
          <Select
            value={draft.options[name] ?? Object.keys(values)[0] ?? ''}
            options={Object.entries(values).map(([value, meaning]) => ({ value, label: meaning }))}
            onChange={(value) =>
              change({ options: changedOptions(benchmark.options, { ...draft.options, [name]: value }) })
            }
          />
        </Field>
      ))}
    </Section>
  )
}

function Generation() {
  const { benchmark, choices } = useForm()
  return (
    <Section
      title="Generation"
      fields={['temperature', 'maxOutputTokens', 'thinking', 'audioForm', 'extraBody']}
    >
      <Typed name="temperature" placeholder={`${benchmark.generation.temperature}`} />
      <Typed name="maxOutputTokens" placeholder={`${benchmark.generation.maxOutputTokens} tokens`} />
      <Chosen name="thinking" options={{ '': "The model's default", on: 'On', off: 'Off' }} />
      {choices.hasAudio && (
        <Chosen name="audioForm" options={{ '': 'input_audio', audio_url: 'audio_url' }} />
      )}
      <Typed
        name="extraBody"
        className={choices.hasAudio ? form.two : form.all}
        placeholder="None"
        hint='JSON to add to every request, such as {"top_p": 0.9}'
      />
    </Section>
  )
}

function Judge() {
  const { draft } = useForm()
  const { judge } = draft
  return (
    <Section
      title="Judge"
      changes={[judge ? modelLabel(judge) : 'None']}
      fields={judge ? ['judge.maxOutputTokens', 'judgeConcurrency'] : []}
    >
      <OptionalModel
        name="judge"
        label="Judge"
        offer="Score with a judge"
        note="It can also be added after the run"
      >
        <Typed name="judge.maxOutputTokens" placeholder="The benchmark's" />
        <Typed name="judgeConcurrency" placeholder={draft.concurrency || `${DEFAULT_CONCURRENCY}`} />
      </OptionalModel>
    </Section>
  )
}

function Sampling() {
  const { draft, choices } = useForm()
  const isSampled = draft['sample.size'].trim() !== ''
  const sample = isSampled ? (['sample.size', 'sample.by', 'sample.seed'] as const) : []
  return (
    <Section title="Sample and repeats" fields={[...sample, 'limit', 'repeats', 'seed']}>
      <Typed name="sample.size" placeholder="No sample" />
      <Chosen
        name="sample.by"
        disabled={!isSampled}
        options={Object.fromEntries(choices.facets.map((facet) => [facet, facet]))}
      />
      <Typed name="sample.seed" disabled={!isSampled} placeholder="0" />
      <Typed name="limit" placeholder="None" hint="Only the first N questions" />
      <Typed name="repeats" placeholder="1" hint="For a mean and a spread" />
      <Typed name="seed" placeholder="None" hint="Each repeat adds 1" />
    </Section>
  )
}

function Spending() {
  return (
    <Section title="Speed and spending" fields={['concurrency', 'maxCostUsd', 'skipCache']}>
      <Typed name="concurrency" placeholder={`${DEFAULT_CONCURRENCY}`} hint="Calls in flight at once" />
      <Typed
        name="maxCostUsd"
        className={form.two}
        placeholder="None"
        hint="In dollars, for each run. It pauses before it can cost more"
      />
      <Switch name="skipCache">Call the model even for replies that are stored</Switch>
    </Section>
  )
}

function Wording() {
  const { draft, benchmark, change } = useForm()
  const inUse: string[] = memoryTemplatesOf(draft.memories, writesCaptions(draft))
  const isUsed = (name: string) =>
    name in MEMORY_TEMPLATES ? inUse.includes(name) : draft.judge || !isJudgeTemplate(name)
  const isOffered = (name: string) => isUsed(name) || name in draft.templates
  return (
    <Section title="Prompt templates" changes={Object.keys(draft.templates).map((name) => `${name} edited`)}>
      <div className={form.all}>
        <TemplateEditor
          names={Object.keys(benchmark.templates).filter(isOffered)}
          originals={benchmark.templates}
          edits={draft.templates}
          onChange={(templates) => change({ templates })}
        />
      </div>
    </Section>
  )
}
