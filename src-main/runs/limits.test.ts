import { join } from 'node:path'
import { expect, it } from 'vitest'
import { tempFolder } from '#test/files'
import { makeNumberedVideo } from '#test/media-files'
import { diskUsage } from '../files/disk-usage'
import { MediaStore } from '../media/media-store'
import { modelTraits } from '../models/traits'
import { overLimit } from './limits'

const model = { provider: 'openrouter', name: 'maker/model' }
const LIMIT = modelTraits(model).maxRequestBytes

it('cuts only a sample of the frames for an estimate, unless the request is near its size limit', async () => {
  const folder = tempFolder()
  const file = join(folder, 'film.mp4')
  makeNumberedVideo(file, { fps: 1, frames: 12 })
  const media = new MediaStore(join(folder, 'cache'))
  // So large that they would not fit uncompressed.
  const encoding = { format: 'jpeg', resize: { squarePx: 900 } }
  const frames = Array.from({ length: 12 }, (_, second) => ({
    kind: 'image',
    source: { file, frameAtMs: second * 1000, encoding },
  }))
  const estimate = async (words) => {
    const messages = [{ role: 'user', content: [...frames, { kind: 'text', text: words }] }]
    const misfit = await overLimit({ messages }, { config: { model }, media, isDryRun: true })
    return [misfit?.kind, (await diskUsage(join(media.cacheDir, 'inputs'))).count]
  }
  expect(await estimate('When?')).toEqual([undefined, 4])
  expect(await estimate(' '.repeat(LIMIT - 1000))).toEqual(['request-size', 12])
})
