import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { type Connection, connectionDraft, connectionRef, type RemoteProvider } from '#shared/nouns/model'
import { trpc } from '../api/client'
import { refreshConnections } from '../models/connections'
import { PROVIDER_TITLES } from '../models/model-draft'
import { Button } from '../ui/button'
import { Field, Select } from '../ui/field'
import form from '../ui/form.module.css'
import { FormDialog } from '../ui/form-dialog'
import { TextField } from '../ui/text-field'
import { validate } from '../ui/validate'
import { TestResult } from './test-result'

const PROVIDERS = connectionRef.shape.provider.options.map((value) => ({
  value,
  label: PROVIDER_TITLES[value],
}))

/** A mutation holds on to its input, and here that has a key in it. */
const FORGETFUL = { gcTime: 0 }

interface ConnectionDialogProps {
  /** One whose key is to be set; null to add another. */
  connection: Connection | null
  onClose: () => void
}

export function ConnectionDialog({ connection, onClose }: ConnectionDialogProps) {
  const [typed, setTyped] = useState({
    provider: connection?.provider ?? ('compatible' as RemoteProvider),
    baseUrl: connection?.baseUrl ?? '',
    apiKey: '',
  })
  const { value: draft, problems } = validate(connectionDraft.required({ baseUrl: true }), {
    provider: typed.provider,
    baseUrl: typed.baseUrl.trim(),
    apiKey: typed.apiKey || undefined,
  })
  const testing = useMutation(trpc.connections.test.mutationOptions(FORGETFUL))
  const saving = useMutation(
    trpc.connections.save.mutationOptions({
      ...FORGETFUL,
      meta: { showsOwnError: true },
      onSuccess: () => refreshConnections().then(onClose),
    }),
  )
  const change = (changed: Partial<typeof typed>) => {
    setTyped({ ...typed, ...changed })
    testing.reset()
  }
  const isComplete = draft && (!connection || draft.apiKey)
  return (
    <FormDialog
      title={connection ? `Key for ${PROVIDER_TITLES[connection.provider]}` : 'Add a connection'}
      description={connection?.baseUrl}
      action="Save"
      status={saving}
      onSubmit={isComplete ? () => saving.mutate(draft) : null}
      onClose={onClose}
      footer={
        <Button
          disabled={!isComplete}
          isBusy={testing.isPending}
          onClick={() => draft && testing.mutate(draft)}
        >
          Test
        </Button>
      }
    >
      {!connection && (
        <div className={form.columns}>
          <Field label="Provider">
            <Select
              value={typed.provider}
              options={PROVIDERS}
              onChange={(provider) => change({ provider })}
            />
          </Field>
          <TextField
            label="Base URL"
            className={form.two}
            value={typed.baseUrl}
            placeholder="Such as http://localhost:8000/v1"
            problem={typed.baseUrl && problems.baseUrl}
            onChange={(baseUrl) => change({ baseUrl })}
          />
        </div>
      )}
      <TextField
        label="Key"
        type="password"
        value={typed.apiKey}
        hint={`${connection ? '' : 'A server of your own may need none. '}Once saved, it is never shown again.`}
        problem={problems.apiKey}
        onChange={(apiKey) => change({ apiKey })}
      />
      <TestResult result={testing.data} />
    </FormDialog>
  )
}
