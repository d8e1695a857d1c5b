import { Fragment } from 'react'
import type { Launch } from '#shared/nouns/run'
import { runCommand } from '#shared/run-command'
import { SHELLS } from '#shared/shell'
import { classes } from '../ui/classes'
import { CopyButton } from '../ui/copy-button'
import form from '../ui/form.module.css'
import { Notices } from '../ui/notice'
import styles from './forecast.module.css'
import { useForm } from './form'

export function CommandView({ launch }: { launch: Launch }) {
  const { shell, workspaceDir } = useForm().choices
  const { text, files, notes } = runCommand(shell, launch, workspaceDir ?? undefined)
  return (
    <div className={form.stack}>
      <div className={form.row}>
        <h3>As a command</h3>
        <span className={classes(form.note, form.grow)}>For {SHELLS[shell].title}. It holds no key.</span>
        <CopyButton text={text} what="the command" />
      </div>
      <pre className={styles.text}>{text}</pre>
      <Notices messages={notes} tone="warning" />
      {Object.entries(files).map(([name, content]) => (
        <Fragment key={name}>
          <div className={form.row}>
            <h3 className={form.grow}>{name}</h3>
            <CopyButton text={content} what={`the text of ${name}`} />
          </div>
          <pre className={styles.text}>{content}</pre>
        </Fragment>
      ))}
    </div>
  )
}
