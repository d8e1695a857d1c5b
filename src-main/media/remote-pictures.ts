import { writeFile } from 'node:fs/promises'
import { messageOf, UserError } from '#shared/errors'
import { isEmbedded, sourceHost } from '#shared/nouns/history'
import { DiskCache } from './disk-cache'
import { toThumbnail } from './pictures'

const WIDEST_PX = 4096
const PARALLEL_DOWNLOADS = 4

/**
 * Copies of pictures that a dataset knows only by address, for the researcher to look at. They lie outside the
 * dataset's folders, where a run looks, so they stay missing to every model.
 */
export class RemotePictures {
  private readonly copies: DiskCache

  constructor(dir: string) {
    this.copies = new DiskCache(dir, PARALLEL_DOWNLOADS)
  }

  /** The path of a picture that can be shown without contacting anyone. */
  async find(address: string): Promise<string | undefined> {
    return isEmbedded(address) ? this.load(address) : this.copies.find([address], 'webp')
  }

  /** Contacts the address's host, so it is only for when the researcher has asked. */
  load(address: string): Promise<string> {
    return this.copies.file([address], 'webp', async (target) => {
      const refuse = (reason: string): never => {
        const origin = sourceHost(address) ?? 'the dataset'
        throw new UserError('unavailable', `The picture from ${origin} was not loaded: ${reason}.`)
      }
      const bytes = await read(address).catch((error) => refuse(messageOf(error)))
      const picture = await toThumbnail({ path: address, bytes }, WIDEST_PX).catch(() =>
        refuse('what came is not a readable picture'),
      )
      await writeFile(target, picture)
    })
  }
}

async function read(address: string): Promise<Buffer> {
  if (isEmbedded(address)) return Buffer.from(await (await fetch(address)).arrayBuffer())
  // Its HTTP client is slow to load, and would hold up every start.
  const { downloadPublic } = await import('./public-download')
  return downloadPublic(address)
}
