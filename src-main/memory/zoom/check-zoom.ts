import { UserError } from '#shared/errors'
import { formatCount } from '#shared/format'
import { modelLabel } from '#shared/nouns/model'
import type { RunConfig } from '#shared/nouns/run'
import type { DatasetIndex } from '../../library/dataset-index'
import { modelTraits } from '../../models/traits'
import { sendsOriginals } from '../presentation'

/** Refuses a zoom run that could only fail, before anything is paid for. */
export function checkZoom(index: DatasetIndex, { model, input, frames = 0 }: RunConfig): void {
  const refuse = (message: string) => {
    throw new UserError('usage', message)
  }
  const { takes, maxImages } = modelTraits(model)
  if (!hasVideo(index))
    refuse(
      `The zoom memory looks through video, and "${index.dataset.name}" has none. Choose another memory.`,
    )
  if (takes.image === false)
    refuse(`The zoom memory needs a model that sees pictures, which ${modelLabel(model)} does not.`)
  if (!sendsOriginals(input))
    refuse(`The zoom memory shows frames, so its input is raw or both, not ${input}.`)
  if (frames < 2) refuse('The zoom memory needs at least 2 frames: some for a first look, and some to zoom.')
  if (maxImages && frames > maxImages)
    refuse(
      `${modelLabel(model)} takes ${formatCount(maxImages)} pictures at most, and zooming would send ${formatCount(frames)}. Lower the frames.`,
    )
}

/** Where every question needs footage, the dataset may hold it as stills. */
export function hasVideo(index: DatasetIndex): boolean {
  const { frames } = index.benchmark.protocol
  const isFilmed = frames?.remedyForNoFootage && index.dataset.media.total > 0
  return !!frames && (!!isFilmed || index.allMedia().some(({ kind }) => kind === 'video'))
}
