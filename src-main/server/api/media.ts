import { z } from 'zod'
import { openIndex } from '../../library/dataset-index'
import { missingMediaMessage } from '../../library/missing-media'
import { FfmpegMissing } from '../../media/ffmpeg'
import { MediaError } from '../../media/sources'
import type { Workspace } from '../../storage/workspace'
import { inDataset, procedure, router } from './trpc'

const address = inDataset.extend({ id: z.string() })

/** A bad file is an ordinary answer. Without ffmpeg nothing is known of a file, but it may still play. */
type Reading<Facts> = ({ state: 'read' } & Facts) | { state: 'broken' | 'no-ffmpeg'; message: string }

async function read<Facts>(
  workspace: Workspace,
  { dataset, id }: z.infer<typeof address>,
  factsOf: (file: string) => Promise<Facts>,
): Promise<Reading<Facts>> {
  const index = openIndex(workspace, dataset)
  const part = index.media(id)
  const file = index.locate(part.path)
  if (!file) return { state: 'broken', message: missingMediaMessage(part) }
  try {
    return { state: 'read', ...(await factsOf(file)) }
  } catch (error) {
    if (!(error instanceof MediaError)) throw error
    return { state: error instanceof FfmpegMissing ? 'no-ffmpeg' : 'broken', message: error.message }
  }
}

export const media = router({
  /** Reads only the header, so a player can wait for it. */
  playback: procedure.input(address).query(({ ctx: { workspace }, input }) =>
    read(workspace, input, async (file) => ({
      needsConversion: await workspace.media.needsConversion(file),
    })),
  ),

  /** Counts a video's frames, which takes seconds for a long one. */
  probe: procedure
    .input(address)
    .query(({ ctx: { workspace }, input }) => read(workspace, input, (file) => workspace.media.probe(file))),
})
