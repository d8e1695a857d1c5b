import { Command } from 'cmdk'
import type { LucideIcon } from 'lucide-react'
import { Dialog } from 'radix-ui'
import { type ReactNode, useState } from 'react'
import { flushSync } from 'react-dom'
import { groupBy } from '#shared/collections'
import { classes } from './classes'
import dialog from './dialog.module.css'
import { findOpener, returnFocus } from './focus'
import styles from './picker.module.css'

export interface Choice {
  title: string
  /** Quiet text after the title. */
  description?: string
  group?: string
  icon?: LucideIcon
  /** Quiet text at the right edge. */
  hint?: ReactNode
  run: () => void
}

interface PickerProps {
  title: string
  placeholder: string
  search: string
  onSearch: (search: string) => void
  /** Already narrowed to the search, the likeliest first. */
  choices: Choice[]
  whenEmpty: string
  footer?: ReactNode
  onClose: () => void
}

/** A search field over a list, for choosing one thing without leaving the keyboard. */
export function Picker({
  title,
  placeholder,
  search,
  onSearch,
  choices,
  whenEmpty,
  footer,
  onClose,
}: PickerProps) {
  const [opener] = useState(findOpener)
  // Closed before a choice runs, which may move the focus or open a dialog of its own.
  const close = () => {
    flushSync(onClose)
    returnFocus(opener)
  }
  return (
    <Dialog.Root open onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Overlay className={dialog.overlay} />
        <Dialog.Content className={classes(dialog.dialog, styles.picker)} aria-describedby={undefined}>
          <Dialog.Title hidden>{title}</Dialog.Title>
          <Command label={title} shouldFilter={false} vimBindings={false} loop>
            <Command.Input
              className={styles.input}
              placeholder={placeholder}
              value={search}
              onValueChange={onSearch}
            />
            <Command.List className={styles.list}>
              {[...groupBy(choices, ({ group }) => group)].map(([group = '', members]) => (
                <Command.Group key={group} heading={group}>
                  {members.map(({ title, description, icon: Icon, hint, run }) => (
                    <Command.Item
                      key={title}
                      value={`${group} ${title}`}
                      className={styles.choice}
                      onSelect={() => {
                        close()
                        run()
                      }}
                    >
                      <span className={styles.icon}>{Icon && <Icon size={14} />}</span>
                      <span className={styles.title}>
                        {title}
                        {description && <small> {description}</small>}
                      </span>
                      <span className={styles.hint}>{hint}</span>
                    </Command.Item>
                  ))}
                </Command.Group>
              ))}
            </Command.List>
          </Command>
          {!choices.length && <p className={styles.empty}>{whenEmpty}</p>}
          {footer && <div className={styles.footer}>{footer}</div>}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  )
}
