import type { ImportRequest } from '#shared/nouns/imported-run'
import { Disclosure } from '../ui/disclosure'
import form from '../ui/form.module.css'
import { TextField } from '../ui/text-field'

interface ImportFieldsProps {
  draft: ImportRequest
  onEdit: (change: Partial<ImportRequest>) => void
}

export function ImportFields({ draft, onEdit }: ImportFieldsProps) {
  const bound = (field: 'name' | 'model' | 'where' | 'idColumn' | 'answerColumn') => ({
    value: draft[field] ?? '',
    onChange: (value: string) => onEdit({ [field]: value }),
  })
  return (
    <Disclosure title="Name, model, subset and columns">
      <div className={form.columns}>
        <TextField label="Run name" placeholder="From the files' names" {...bound('name')} />
        <TextField label="Model" placeholder="As in the files" {...bound('model')} />
        <TextField label="Subset that was run" placeholder="A query" {...bound('where')} />
        <TextField label="Id column" placeholder="Detected" {...bound('idColumn')} />
        <TextField label="Answer column" placeholder="Detected" {...bound('answerColumn')} />
      </div>
    </Disclosure>
  )
}
