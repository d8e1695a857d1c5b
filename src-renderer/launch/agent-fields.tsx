import { unique } from '#shared/collections'
import { MEMORY_SETTING_LABELS } from '#shared/nouns/memory'
import { useAgents } from '../models/agents'
import { Field, TextArea } from '../ui/field'
import form from '../ui/form.module.css'
import { sentence } from '../ui/validate'
import { Chosen, useForm } from './form'

export function AgentChoice() {
  const { draft } = useForm()
  const { data, error } = useAgents()
  const registered = data?.agents.map(({ name }) => name) ?? []
  // A remembered agent stays in sight after it is removed, and the launch then says so.
  const names = unique(['', ...registered, draft.agent])
  const hint = data && !registered.length ? 'Add one in Settings' : 'With the model “none”, the agent answers'
  return (
    <Chosen
      name="agent"
      options={Object.fromEntries(names.map((name) => [name, name || 'Choose…']))}
      hint={error?.message ?? hint}
    />
  )
}

export function AgentParameters() {
  const { draft, problems, change } = useForm()
  const label = MEMORY_SETTING_LABELS.agentParameters
  return (
    <Field
      label={label}
      className={form.two}
      hint="NAME=VALUE, one on each line"
      error={sentence(label, problems.agentParameters)}
    >
      <TextArea
        rows={2}
        value={draft.agentParameters}
        onChange={(text) => change({ agentParameters: text })}
      />
    </Field>
  )
}
