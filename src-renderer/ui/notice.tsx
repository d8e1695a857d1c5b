import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { unique } from '#shared/collections'
import { classes } from './classes'
import styles from './notice.module.css'

const ICONS = { neutral: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert }

export type NoticeTone = keyof typeof ICONS

interface NoticeProps {
  tone?: NoticeTone
  title?: string
  action?: ReactNode
  className?: string
  children?: ReactNode
}

export function Notice({ tone = 'neutral', title, action, className, children }: NoticeProps) {
  const Icon = ICONS[tone]
  return (
    <div
      className={classes(styles.notice, className)}
      data-tone={tone}
      role={tone === 'danger' ? 'alert' : 'status'}
    >
      <Icon size={14} />
      <div className={styles.text}>
        {title && <p className={styles.title}>{title}</p>}
        {children}
      </div>
      {action}
    </div>
  )
}

/** Messages of one kind share a box. */
export const Notices = ({
  messages,
  ...look
}: { messages: string[] } & Pick<NoticeProps, 'tone' | 'title'>) =>
  messages.length > 0 && (
    <Notice {...look}>
      {unique(messages).map((message) => (
        <p key={message} className={styles.message}>
          {message}
        </p>
      ))}
    </Notice>
  )
