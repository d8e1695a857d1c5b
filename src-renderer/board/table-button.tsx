import { Table2 } from 'lucide-react'
import { useState } from 'react'
import { RUN_TABLE_FORMATS, type RunTableFormat } from '#shared/nouns/report'
import { client } from '../api/client'
import { describeFilter, FileDialog } from '../report/file-dialog'
import { FormatField } from '../report/format-field'
import { Button } from '../ui/button'

/** Writes the board's own figures: these runs, on the questions of its query. */
export function TableButton({ runs, where }: { runs: number[]; where: string }) {
  const [isOpen, setOpen] = useState(false)
  const [format, setFormat] = useState<RunTableFormat>('html')
  return (
    <>
      <Button size="small" icon={Table2} onClick={() => setOpen(true)}>
        Save as a table…
      </Button>
      {isOpen && (
        <FileDialog
          title="Table of the board"
          description={describeFilter(where)}
          request={{ runs, where, format }}
          write={client.exports.table.mutate}
          onClose={() => setOpen(false)}
        >
          <FormatField formats={RUN_TABLE_FORMATS} value={format} onChange={setFormat} />
        </FileDialog>
      )}
    </>
  )
}
