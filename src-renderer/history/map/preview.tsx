import { ellipsis } from '#shared/format'
import { isMedia, turnText } from '#shared/nouns/history'
import { RunLetter } from '../../ui/badge'
import { EvidenceTag } from '../conversation/evidence-tag'
import { FateSummary } from '../conversation/fate-notes'
import { Still } from '../media/still'
import { playheadAt } from '../model/clips'
import { formatMoment, sessionName, spansDays } from '../model/clock'
import type { Passage } from '../model/passages'
import type { Spot } from '../model/strip'
import { useScene } from '../scene'
import styles from './map.module.css'
import { COVERAGE_WORDS } from './marks'
import { useCoverages } from './use-coverages'

export const PREVIEW_PX = 280

export function Preview({ spot, passage, left }: { spot: Spot; passage?: Passage; left: number }) {
  const { dataset, strip, clips, missing, runs } = useScene()
  const coverages = useCoverages(passage)
  const placed = strip.turns[spot.index]
  if (!placed) return null
  const { turn, at } = placed
  const playhead = playheadAt(strip, clips, spot)
  const picture =
    clips[playhead.clip]?.media ?? turn.parts.filter(isMedia).find(({ kind }) => kind !== 'audio')
  const text = turnText(turn)
  const where = strip.isTimed
    ? [
        !spansDays(strip) && strip.sessions.length > 1 && sessionName(strip, at.session),
        formatMoment(strip, spot.atMs ?? placed.startMs),
      ]
    : [
        strip.sessions.length > 1 ? sessionName(strip, at.session) : `Turn ${at.turn + 1}`,
        strip.sessions[at.session]?.session.date,
      ]
  return (
    <div className={styles.preview} style={{ left, width: PREVIEW_PX }} role="tooltip">
      <header>
        <span>{where.filter(Boolean).join(' · ')}</span>
        {passage && <EvidenceTag isLikely={passage.isLikely} />}
      </header>
      {picture && !missing.has(picture.id) && (
        <Still
          dataset={dataset}
          part={picture}
          width={480}
          offsetMs={playhead.offsetMs}
          className={styles.glimpse}
        />
      )}
      {text && (
        <p className={styles.snippet}>
          {turn.speaker && <b>{turn.speaker} </b>}
          {ellipsis(text, 300)}
        </p>
      )}
      {runs.map(({ position }) => {
        const coverage = coverages[position] ?? 'unknown'
        return coverage === 'unknown' ? null : (
          <p key={position} className={styles.verdict}>
            <RunLetter position={position} /> Evidence {COVERAGE_WORDS[coverage]}
          </p>
        )
      })}
      {!passage && <FateSummary index={spot.index} />}
    </div>
  )
}
