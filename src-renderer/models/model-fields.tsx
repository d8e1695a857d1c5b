import { useMutation } from '@tanstack/react-query'
import { List } from 'lucide-react'
import { type ReactNode, useId } from 'react'
import { keysOf } from '#shared/collections'
import type { RemoteProvider } from '#shared/nouns/model'
import { trpc } from '../api/client'
import { IconButton } from '../ui/button'
import { Field, Select, TextInput } from '../ui/field'
import form from '../ui/form.module.css'
import { Notice } from '../ui/notice'
import { TextField } from '../ui/text-field'
import { type Problems, sentence } from '../ui/validate'
import { describeKey, useConnections, useNewModel } from './connections'
import { type ModelDraft, PROVIDER_TITLES, specOf } from './model-draft'
import styles from './model-fields.module.css'
import { ModelList } from './model-list'

const BASELINES = [
  { value: 'lexical', label: 'lexical: answers by word overlap' },
  { value: 'random', label: 'random: guesses' },
  { value: 'none', label: 'none: only retrieve, or the agent answers' },
]

interface ModelFieldsProps {
  /** Names the group, as in "Model 2" or "Judge". */
  label: string
  model: ModelDraft
  /** Where the model stands in the request, for finding its problems. */
  path: string
  problems: Problems
  offersBaselines?: boolean
  /** As an embedding model has none to pay for. */
  hasNoOutput?: boolean
  /** Stands at the end of the first row. */
  action?: ReactNode
  onChange: (model: ModelDraft) => void
}

export function ModelFields(props: ModelFieldsProps) {
  const { label, model, offersBaselines = false, action, onChange } = props
  const newModel = useNewModel()
  const providers = keysOf(PROVIDER_TITLES)
    .filter((provider) => offersBaselines || provider !== 'baseline')
    .map((value) => ({ value, label: PROVIDER_TITLES[value] }))
  return (
    <fieldset className={styles.model} aria-label={label}>
      <Field label="Provider">
        <Select value={model.provider} options={providers} onChange={(to) => onChange(newModel(to))} />
      </Field>
      {model.provider === 'baseline' ? (
        <Field label="Model" className={styles.rest}>
          <div className={form.row}>
            <Select
              className={form.grow}
              value={model.name}
              options={BASELINES}
              onChange={(name) => onChange({ ...model, name })}
            />
            {action}
          </div>
        </Field>
      ) : (
        <RemoteFields {...props} provider={model.provider} />
      )}
    </fieldset>
  )
}

function RemoteFields(props: ModelFieldsProps & { provider: RemoteProvider }) {
  const { model, provider, path, problems, action, onChange } = props
  const addressesId = useId()
  const connections = useConnections().data?.filter((known) => known.provider === provider) ?? []
  const { baseUrl } = specOf(model)
  const connection = connections.find((known) => known.baseUrl === baseUrl)
  const listing = useMutation(trpc.connections.models.mutationOptions({ meta: { showsOwnError: true } }))
  const isListed = listing.variables?.provider === provider && listing.variables.baseUrl === baseUrl
  const listed = isListed ? listing.data : undefined
  const field = (key: 'baseUrl' | 'inputPrice' | 'outputPrice', at: string) => ({
    value: model[key],
    problem: problems[`${path}.${at}`],
    onChange: (value: string) => onChange({ ...model, [key]: value }),
  })
  return (
    <>
      <Field
        label="Model"
        className={styles.rest}
        error={model.name ? sentence('Model', problems[`${path}.name`]) : null}
      >
        <div className={form.row}>
          <TextInput
            value={model.name}
            placeholder="As the server names it"
            onChange={(text) => onChange({ ...model, name: text })}
          />
          <IconButton
            icon={List}
            label="List the server's models"
            variant="secondary"
            aria-pressed={!!listed}
            isBusy={listing.isPending}
            onClick={() => (listed ? listing.reset() : listing.mutate({ provider, baseUrl }))}
          />
          {action}
        </div>
      </Field>
      {listed && (
        <div className={form.all}>
          <ModelList
            models={listed}
            onChoose={(name) => {
              onChange({ ...model, name })
              listing.reset()
            }}
          />
        </div>
      )}
      {isListed && listing.error && (
        <Notice tone="danger" className={form.all}>
          {listing.error.message}
        </Notice>
      )}
      <TextField
        label="Base URL"
        className={form.two}
        placeholder="Such as http://localhost:8000/v1"
        list={addressesId}
        hint={connection && describeKey(connection)}
        {...field('baseUrl', 'baseUrl')}
      />
      <datalist id={addressesId}>
        {connections.map((known) => (
          <option key={known.baseUrl} value={known.baseUrl} />
        ))}
      </datalist>
      <TextField label="Input price" placeholder="$ / 1M" {...field('inputPrice', 'price.input')} />
      {!props.hasNoOutput && (
        <TextField label="Output price" placeholder="$ / 1M" {...field('outputPrice', 'price.output')} />
      )}
    </>
  )
}
