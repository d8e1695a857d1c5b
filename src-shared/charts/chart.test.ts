import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import sharp from 'sharp'
import { describe, expect, it } from 'vitest'
import { Chart } from './chart'
import type { ChartSpec } from './spec'
import { svgFileOf } from './svg-file'
import { textWidth, wrap } from './text'

const mark = (value: number, more: object = {}) => ({
  value,
  text: `${value}`,
  opens: { where: '', count: 3 },
  ...more,
})

const specOf = (kind: ChartSpec['kind']) =>
  ({
    kind,
    title: 'Synthetic',
    axis: { label: 'Accuracy', unit: 'percent' },
    categoryLabel: 'Kind',
    series: [
      { label: 'first', hue: 'a' },
      { label: 'second', hue: 'b' },
    ],
    categories: [
      { label: '</text><script>&\u0007', marks: [mark(0.5, { interval: [0.2, 0.8] }), null] },
      {
        label: '跨越多个会话的时间推理与知识更新'.repeat(4),
        marks: [mark(0, { isIncomplete: true }), mark(1)],
      },
      { label: 'third', marks: [mark(0.7), mark(0.2)] },
    ],
  }) as ChartSpec

const fileOf = (spec: ChartSpec) => svgFileOf({ title: '\u0007', items: [{ name: 'chart', spec }] })

describe.each(['bars', 'dots', 'line', 'columns', 'heat-map'] as const)('a chart of %s', (kind) => {
  it('is a file that another program draws, whatever its labels hold', async () => {
    const file = fileOf(specOf(kind))
    expect(file).not.toMatch(/<script|var\(--|NaN|role="button"/)
    const { channels } = await sharp(Buffer.from(file)).stats()
    expect(channels[0].stdev).toBeGreaterThan(5)
  })

  it('has a button for each mark, and one stop for Tab', () => {
    const page = renderToStaticMarkup(createElement(Chart, { spec: specOf(kind), onOpen() {} }))
    expect([page.match(/role="button"/g).length, page.match(/tabindex="0"/g).length]).toEqual([5, 1])
    expect(page).toContain('var(--run-b-mark, #b06df0)')
  })
})

it('draws no line through an incomplete mark', () => {
  const lines = [...fileOf(specOf('line')).matchAll(/d="([^"]+)" fill="none"[^>]*stroke-width="1.5"/g)]
  expect(lines.map(([, path]) => path.replace(/[^ML]/g, ''))).toEqual(['MM', 'ML'])
})

it('breaks no word of a crowded heat map’s headings', () => {
  const series = Array(10).fill({ label: 'Duration comparison', hue: 'a' })
  expect(fileOf({ ...specOf('heat-map'), series })).toContain('>comparison<')
})

it.each([
  ['short', ['short']],
  ['multi_session_reasoning', ['multi_session_', 'reasoning']],
  ['Knowledge update across many long sessions', ['Knowledge', 'update across…']],
  ['跨越多个会话的时间推理与知识更新问题', ['跨越多个会话的', '时间推理与知识…']],
  ['👨‍👩‍👧'.repeat(9), ['👨‍👩‍👧'.repeat(7), '👨‍👩‍👧'.repeat(2)]],
])('fits the label %s on two lines', (label, lines) => {
  expect(wrap(label, 100)).toEqual(lines)
  expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(100)
})
