import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { DEFAULT_AGENT_TIMEOUT_SECONDS, type RegisteredAgent, registeredAgent } from '#shared/nouns/agent'
import { trpc } from '../api/client'
import { refreshAgents, useAgents } from '../models/agents'
import { Field, TextArea } from '../ui/field'
import form from '../ui/form.module.css'
import { FormDialog } from '../ui/form-dialog'
import { TextField } from '../ui/text-field'
import { linesIn, numberIn, sentence, textOf, validate } from '../ui/validate'

interface AgentDialogProps {
  /** Null to add one. */
  agent: RegisteredAgent | null
  onClose: () => void
}

export function AgentDialog({ agent, onClose }: AgentDialogProps) {
  const { data } = useAgents()
  const [typed, setTyped] = useState({
    name: textOf(agent?.name),
    program: textOf(agent?.program),
    args: textOf(agent?.args.join('\n')),
    folder: textOf(agent?.folder),
    timeoutSeconds: textOf(agent?.timeoutSeconds),
  })
  const { value, problems } = validate(registeredAgent, {
    ...typed,
    args: linesIn(typed.args),
    folder: typed.folder.trim() || undefined,
    timeoutSeconds: numberIn(typed.timeoutSeconds),
  })
  const isTaken = !agent && data?.agents.some(({ name }) => name === typed.name.trim())
  const saving = useMutation(
    trpc.agents.save.mutationOptions({
      meta: { showsOwnError: true },
      onSuccess: () => refreshAgents().then(onClose),
    }),
  )
  const field = (name: keyof typeof typed) => ({
    value: typed[name],
    problem: typed[name] && problems[name],
    onChange: (text: string) => setTyped({ ...typed, [name]: text }),
  })
  return (
    <FormDialog
      title={agent ? `Edit ${agent.name}` : 'Add an agent'}
      action="Save"
      status={saving}
      onSubmit={value && !isTaken ? () => saving.mutate(value) : null}
      onClose={onClose}
    >
      {!agent && <TextField label="Name" {...field('name')} {...(isTaken && { problem: 'is taken' })} />}
      <TextField
        label="Program"
        placeholder="Such as python3, or py on Windows"
        hint="For a virtual environment, the path of its Python"
        {...field('program')}
      />
      <Field
        label="Arguments"
        hint="One on each line, without quotes. No shell reads them."
        error={sentence('Arguments', problems.args)}
      >
        <TextArea
          rows={3}
          value={typed.args}
          placeholder="Such as my_agent.py"
          onChange={(text) => setTyped({ ...typed, args: text })}
        />
      </Field>
      <div className={form.columns}>
        <TextField
          label="Start in"
          className={form.two}
          placeholder="Your home folder"
          {...field('folder')}
        />
        <TextField
          label="Time limit"
          placeholder={`${DEFAULT_AGENT_TIMEOUT_SECONDS}`}
          hint="Seconds for each reply"
          {...field('timeoutSeconds')}
        />
      </div>
    </FormDialog>
  )
}
