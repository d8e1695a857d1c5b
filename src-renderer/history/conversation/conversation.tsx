import { MessageSquareOff } from 'lucide-react'
import { memo } from 'react'
import { sum } from '#shared/collections'
import type { Turn } from '#shared/nouns/history'
import { navigate } from '../../state/location'
import { Button } from '../../ui/button'
import { EmptyState } from '../../ui/empty-state'
import type { InView, Spot } from '../model/strip'
import { useScene } from '../scene'
import { TurnList } from './turn-list'
import { TurnView } from './turn-view'

const MEDIA_PX = { image: 164, video: 164, audio: 68 }

/** Only the scroll bar depends on it: rows are measured as they appear. */
const estimateHeight = ({ parts }: Turn) =>
  36 +
  sum(
    parts.map((part) => (part.kind === 'text' ? 21 * Math.ceil(part.text.length / 64) : MEDIA_PX[part.kind])),
  )

export const Conversation = memo(({ target, onView }: { target: Spot; onView: (inView: InView) => void }) =>
  useScene().strip.turns.length ? (
    <TurnList
      label="Conversation"
      target={target}
      estimateHeight={estimateHeight}
      renderTurn={(index) => <TurnView index={index} />}
      onView={onView}
    />
  ) : (
    <EmptyState
      icon={MessageSquareOff}
      title="This history has no turns"
      action={<Button onClick={() => navigate({ tab: 'overview' })}>Open the audit</Button>}
    >
      Part of the download may be missing.
    </EmptyState>
  ),
)
