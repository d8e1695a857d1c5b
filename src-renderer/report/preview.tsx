import { useEffect, useState } from 'react'
import { formatCount } from '#shared/format'
import { Scroller } from '../ui/scroller'
import type { WrittenFile } from './file-dialog'
import styles from './report.module.css'

const MOST_CHARACTERS = 60_000

const FRAMED_TYPES: Record<string, string> = { html: 'text/html', svg: 'image/svg+xml' }

export function Preview({ file: { fileName, content } }: { file: WrittenFile }) {
  const type = FRAMED_TYPES[fileName.replace(/.*\./, '')]
  if (type) return <Framed content={content} type={type} />
  const rest = content.length - MOST_CHARACTERS
  return (
    <Scroller className={styles.text} label="Preview">
      <pre>{content.slice(0, MOST_CHARACTERS)}</pre>
      {rest > 0 && <p className={styles.hint}>The file goes on for {formatCount(rest)} more characters.</p>}
    </Scroller>
  )
}

/** The sandbox allows no script, form or new window. Without its origin, a file could not follow its own links. */
function Framed({ content, type }: { content: string; type: string }) {
  const [address, setAddress] = useState<string>()
  useEffect(() => {
    const url = URL.createObjectURL(new Blob([content], { type }))
    setAddress(url)
    return () => URL.revokeObjectURL(url)
  }, [content, type])
  // A new frame for each file, since a change of `src` would add to the window's history.
  return address && <iframe key={address} title="Preview" sandbox="allow-same-origin" src={address} />
}
