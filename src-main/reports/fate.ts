import { type EvidencePointer, pointsAt } from '#shared/nouns/evidence'
import { dropReasonOf, partExposure } from '#shared/nouns/exposure'
import { isCue } from '#shared/nouns/history'
import type { PlacedTurn } from '#shared/nouns/references'
import { DROP_REASONS, type Shown } from '#shared/nouns/shown'

/** What kept a turn of evidence from the model; null when it was sent whole. */
export function fateOf(
  placed: PlacedTurn,
  shown: Shown | null | undefined,
  evidence: EvidencePointer[] | null,
): string | null {
  if (!shown || shown.isSentUnknown) return null
  const spans = (evidence ?? []).flatMap((pointer) =>
    pointer.kind === 'span' && pointsAt(pointer, placed) ? pointer : [],
  )
  const fates = placed.turn.parts
    .flatMap((held, part) =>
      (spans.length ? spans : [undefined]).map((span) => ({
        held,
        part,
        exposure: partExposure(shown, placed, part, span),
      })),
    )
    // A transcript that the run did not ask for takes nothing from the footage beside it.
    .filter(({ held, exposure }) => !isCue(held) || exposure !== 'none' || placed.turn.parts.every(isCue))
  const lost = fates.find(({ exposure }) => exposure === 'none')
  if (!lost)
    return fates.some(({ exposure }) => exposure === 'derived') ? 'sent with a caption for its media' : null
  const reason = dropReasonOf(shown, placed.at, lost.part) ?? (isCue(lost.held) ? 'modality' : undefined)
  const what = fates.every(({ exposure }) => exposure === 'none') ? 'not sent' : 'partly sent'
  return `${what}: ${reason ? DROP_REASONS[reason] : 'between the sampled frames'}`
}
