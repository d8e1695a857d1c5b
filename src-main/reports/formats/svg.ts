import { type SheetItem, svgFileOf } from '#shared/charts/svg-file'
import { UserError } from '#shared/errors'
import type { Block } from '../report'
import type { Writer } from './writer'

export const writeSvg: Writer = ({ title, scope, warnings, sections, provenance }) => {
  const blocks = sections.flatMap(({ blocks }) => blocks)
  if (!blocks.some(({ kind }) => kind === 'chart'))
    throw new UserError(
      'usage',
      'No chart can be drawn of these questions. Widen the filter, or choose another format.',
    )
  const items = [[scope, ...warnings].join(' '), ...blocks.flatMap(itemsOf)]
  return { content: svgFileOf({ title, items, metadata: provenance }) }
}

function itemsOf(block: Block): SheetItem[] {
  if (block.kind === 'chart') return [{ heading: block.title }, block, block.caption]
  return block.kind === 'text' ? [block.text] : []
}
