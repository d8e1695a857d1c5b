import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { Copyable } from '../ui/copyable'
import { FormDialog } from '../ui/form-dialog'
import { TextField } from '../ui/text-field'
import { desktop } from './bridge'

const TUNNEL = 'ssh -t -L 7860:127.0.0.1:7860 SERVER memscope serve --port 7860'

export function AttachDialog({ onClose }: { onClose: () => void }) {
  const [address, setAddress] = useState('')
  const attaching = useMutation({
    mutationFn: async () => desktop?.attach(address),
    meta: { showsOwnError: true },
    onSuccess: onClose,
  })
  return (
    <FormDialog
      title="Attach to a server"
      description="Opens another window on a MemScope that runs where your data is."
      action="Attach"
      width={560}
      status={attaching}
      onSubmit={address.trim() ? attaching.mutate : null}
      onClose={onClose}
    >
      <TextField
        label="Address"
        hint="As this command prints it, token included:"
        autoFocus
        value={address}
        placeholder="http://127.0.0.1:7860/?token=…"
        onChange={setAddress}
      />
      <Copyable text={TUNNEL} what="the command" />
    </FormDialog>
  )
}
