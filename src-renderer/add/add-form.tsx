import { useQuery } from '@tanstack/react-query'
import { type SyntheticEvent, useRef, useState } from 'react'
import { trpc } from '../api/client'
import type { Inputs } from '../api/types'
import { localDesktop } from '../desktop/bridge'
import { useDroppedPath } from '../desktop/file-drop'
import { PathField } from '../desktop/path-field'
import { Button } from '../ui/button'
import { Disclosure } from '../ui/disclosure'
import { TextField } from '../ui/text-field'
import styles from './add-screen.module.css'

interface AddFormProps {
  isBusy: boolean
  onAdd: (request: Inputs['datasets']['add']) => void
}

export function AddForm({ isBusy, onAdd }: AddFormProps) {
  const [path, setPath] = useState('')
  const [name, setName] = useState('')
  const [mediaDir, setMediaDir] = useState('')
  const [answersFile, setAnswersFile] = useState('')
  const { data: benchmarks = [] } = useQuery(trpc.datasets.benchmarks.queryOptions())
  const withheld = benchmarks.find(({ takesAnswersFile }) => takesAnswersFile)

  const pathInput = useRef<HTMLInputElement>(null)
  useDroppedPath((dropped) => {
    setPath(dropped)
    pathInput.current?.focus()
  })
  const submit = (event: SyntheticEvent) => {
    event.preventDefault()
    const given = (text: string) => text.trim() || undefined
    onAdd({ path, name: given(name), mediaDir: given(mediaDir), answersFile: given(answersFile) })
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <PathField
        ref={pathInput}
        autoFocus
        label="Folder or file"
        hint={
          localDesktop
            ? 'Choose it, drop it on this window, or type its path.'
            : 'A path on the machine where MemScope runs.'
        }
        placeholder="~/data/benchmark"
        value={path}
        onChange={setPath}
        action={
          <Button type="submit" variant="primary" isBusy={isBusy} disabled={!path.trim()}>
            Add
          </Button>
        }
      />
      <Disclosure title="Name, media folder and answers">
        <div className={styles.options}>
          <TextField
            label="Name"
            hint="A name that is in use re-indexes that dataset."
            value={name}
            placeholder="After the benchmark"
            onChange={setName}
          />
          <PathField
            label="Media folder"
            kind="folder"
            hint="For pictures, audio or video kept outside the download."
            value={mediaDir}
            onChange={setMediaDir}
          />
          <PathField
            label="Answers file"
            kind="file"
            hint={`For a benchmark that withholds its answers${withheld ? `, as ${withheld.title} does` : ''}.`}
            value={answersFile}
            onChange={setAnswersFile}
          />
        </div>
      </Disclosure>
    </form>
  )
}
