import { sharedWork } from '#main/basics/shared-work'
import { formatClock } from '#shared/clock'
import { isCue, isFootage, isMedia, type Part, speakerOf } from '#shared/nouns/history'
import { MEMORY_DEFAULTS } from '#shared/nouns/memory'
import { wordingOf } from '#shared/nouns/memory-templates'
import { type PlacedTurn, rangeOf } from '#shared/nouns/references'
import type { Shown } from '#shared/nouns/shown'
import { fill, joinTexts, text } from '../benchmarks/kit/compose'
import { transcript } from '../benchmarks/kit/transcript'
import type { Content } from '../models/model'
import { packed } from './chunks'
import {
  type Memory,
  type MemorySetup,
  pastOf,
  RecallError,
  type Recalled,
  type Recollection,
} from './memory'
import { captionTracks, NOTHING_TO_READ, type Passage, passagesOf } from './passages'
import { presentationOf, sendsOriginals } from './presentation'
import { MISFIT_REMEDY, Presenter } from './presenter'
import { sessionsInTimeOrder } from './time-order'

const BYTES_PER_TOKEN = 4
const TOKENS_PER_MEDIUM = 500
/** Asked for, so that the note ends well before the output limit. */
const WORDS_PER_TOKEN = 0.5

/**
 * A running note, rewritten chunk by chunk without sight of any question. Chunks are cut from the start, so
 * questions with different cut-offs make the same requests up to their last chunk, and share those replies.
 */
export function summaryMemory(setup: MemorySetup): Memory {
  const once = sharedWork<Recalled>()
  return { recall: (recollection) => once(pastOf(recollection), () => summarise(setup, recollection)) }
}

async function summarise(setup: MemorySetup, recollection: Recollection): Promise<Recalled> {
  const { index, config, assistants } = setup
  const { history, turns } = recollection
  const { chunkTokens = MEMORY_DEFAULTS.chunkTokens, summariser = config.model, options } = config
  const inOrder = sessionsInTimeOrder(history, turns, index.benchmark.protocol).flat()
  const passages = passagesOf(
    { ...recollection, turns: inOrder },
    'round',
    captionTracks(index, options),
  ).filter((passage) => passage.text || !isRecording(passage))
  if (!turns.length) return { pieces: [] }
  if (!passages.length) throw new RecallError(NOTHING_TO_READ)

  const presenter = new Presenter(presentationOf(index, config, recollection.question, summariser))
  const mediumTokens = sendsOriginals(config.input) ? TOKENS_PER_MEDIUM : 0
  const chunks = packed(passages, (passage) => tokensOf(passage, mediumTokens), chunkTokens).map((chunk) =>
    contentOf(chunk, recollection, presenter),
  )
  const [misfit] = presenter.misfits
  if (misfit && config.whenUnfit === 'fail') {
    const message = `${misfit.message} ${MISFIT_REMEDY}`
    throw new RecallError({ kind: 'media', message })
  }

  const words = Math.round((summariser.maxOutputTokens ?? 0) * WORDS_PER_TOKEN)
  let note = '(empty)'
  let wasCutOff: true | undefined
  for (const chunk of chunks) {
    const content = joinTexts([text(fill(wordingOf(config, 'memory-rewrite'), { note, words })), ...chunk])
    const rewrite = await assistants.ask({ purpose: 'summary', messages: [{ role: 'user', content }] })
    note = rewrite.text.trim()
    if (rewrite.isTruncated) wasCutOff = true
  }
  return {
    pieces: [],
    notes: [{ place: { kind: 'turns', ...rangeOf(turns) }, form: 'summary', text: note, wasCutOff }],
    unread: [...presenter.record.dropped, ...turns.flatMap(untoldFootage)],
  }
}

/** The note can tell nothing of footage that has no words, so it must not count as evidence that was sent. */
function untoldFootage({ at, turn: { parts } }: PlacedTurn): Shown['dropped'] {
  const isTold = (part: Part) =>
    isCue(part) || (isMedia(part) && isFootage(part) && (part.caption ?? part.timedCaptions))
  if (parts.some(isTold)) return []
  return parts.flatMap((held, part) =>
    isFootage(held) ? { place: { kind: 'part', ...at, part }, reason: 'modality' } : [],
  )
}

const partsOf = ({ turns }: Passage) => turns.flatMap(({ turn }) => turn.parts)

/** Footage is read through its captions alone. */
const isRecording = (passage: Passage) => !!passage.spans || partsOf(passage).some(isFootage)

const tokensOf = (passage: Passage, mediumTokens: number) =>
  Buffer.byteLength(passage.text) / BYTES_PER_TOKEN +
  (isRecording(passage) ? 0 : partsOf(passage).filter(isMedia).length * mediumTokens)

function contentOf(chunk: Passage[], { history }: Recollection, presenter: Presenter): Content[] {
  const spoken = chunk.filter((passage) => !isRecording(passage)).flatMap(({ turns }) => turns)
  return [
    ...transcript(presenter.context(history, spoken, false), {
      heading: ({ number, date }) => `Session ${number}${date ? `, ${date}` : ''}`,
      lead: (turn) => `${speakerOf(turn)}:`,
    }),
    ...chunk
      .filter(isRecording)
      .map((passage) =>
        text(
          `[${formatClock(passage.spans?.[0]?.startMs ?? passage.turns[0]?.turn.startMs ?? 0)}] ${passage.text}`,
        ),
      ),
  ]
}
