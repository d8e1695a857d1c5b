import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { z } from 'zod'
import { UserError } from '#shared/errors'
import { type DatasetIndex, openIndex } from '../library/dataset-index'
import { missingMediaMessage } from '../library/missing-media'
import type { MediaStore } from '../media/media-store'
import type { Workspace } from '../storage/workspace'

// An open-ended reply would hold one of the browser's six connections for as long as a video plays.
const MAX_RANGE_BYTES = 4 * 2 ** 20
const LARGEST_PICTURE_PX = 4096

const address = z.object({ dataset: z.coerce.number().int(), id: z.string() })
const picture = z.object({
  width: z.coerce.number().int().min(16).max(LARGEST_PICTURE_PX).default(LARGEST_PICTURE_PX),
  /** Asks for a still of a video. */
  atMs: z.coerce.number().nonnegative().optional(),
})

/** Serves media by id. Pictures are always encoded anew, so no stranger's SVG or HTML is served as ours. */
export function mediaRoute(app: FastifyInstance, workspace: Workspace): void {
  app.get('/media/:dataset/:id', async (request, reply) => {
    const { dataset, id } = address.parse(request.params)
    const { width, atMs } = picture.parse(request.query)
    const { media } = workspace
    const { kind, file } = await fileOf(openIndex(workspace, dataset), media, id)
    const still =
      kind === 'image'
        ? media.thumbnail(file, width)
        : atMs === undefined
          ? null
          : media.poster(file, atMs, width)
    const served = still ? { path: await still, mimeType: 'image/webp' } : await media.playable(file)
    return sendFile(
      reply.type(served.mimeType).header('cache-control', 'private, max-age=60'),
      served.path,
      request.headers.range,
    )
  })
}

/** The dataset's own file, or else the copy of a remote picture that the researcher has loaded. */
async function fileOf(index: DatasetIndex, { remote }: MediaStore, id: string) {
  const own = index.findMedia(id)
  const file = own && index.locate(own.path)
  if (file) return { kind: own.kind, file }
  const address = index.sourceUrl(id)
  const copy = address && (await remote.find(address))
  if (copy) return { kind: 'image', file: copy }
  throw new UserError('not-found', missingMediaMessage(index.media(id)))
}

async function sendFile(reply: FastifyReply, path: string, range: string | undefined): Promise<FastifyReply> {
  const { size } = await stat(path)
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(range ?? '') ?? []
  reply.header('accept-ranges', 'bytes')
  if (!first && !last) return reply.header('content-length', size).send(createReadStream(path))

  const start = first ? Number(first) : Math.max(0, size - Number(last))
  const end = Math.min(first && last ? Number(last) : Infinity, size - 1, start + MAX_RANGE_BYTES - 1)
  if (start > end) return reply.code(416).header('content-range', `bytes */${size}`).send()
  return reply
    .code(206)
    .headers({ 'content-range': `bytes ${start}-${end}/${size}`, 'content-length': end - start + 1 })
    .send(createReadStream(path, { start, end }))
}
