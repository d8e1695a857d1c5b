import { rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parse } from 'csv-parse/sync'
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import Markdown from 'react-markdown'
import remarkGfm from 'remark-gfm'
import sharp from 'sharp'
import { expect, it, vi } from 'vitest'
import { keysOf } from '#shared/collections'
import { REPORT_FORMATS, RUN_TABLE_FORMATS } from '#shared/nouns/report'
import { makePicture } from '#test/media-files'
import { datasetFile, lockerAsked, lockerHistory, lockerQuestion } from '#test/quiz'
import { reportFile } from '#test/report'
import { runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { setTag } from '../annotations/tags'
import { reviewQuestions } from '../review/review-questions'
import { escapeLatex, latexComment } from './formats/latex-text'
import { PathHider } from './local-paths'
import { writeRunTable } from './write-report'

/** A run in which every text that a stranger can write is `text`. */
async function runFullOf(text: string) {
  const content = [text, { image: 'a.png', caption: text }, { image: 'gone.png', caption: 'a lost tag' }]
  const path = datasetFile([
    { kind: 'history', id: 'h', sessions: [{ date: text, turns: [{ id: 't0', speaker: text, content }] }] },
    lockerQuestion(0, 'h', { text, type: text }),
  ])
  await makePicture(join(dirname(path), 'a.png'))
  const { workspace, dataset, index } = await workspaceWith(path)
  const { model } = await scriptedModel(() => text)
  await runToEnd(workspace, { dataset, name: text, models: [model], input: 'captions' })
  setTag(workspace, index.dataset.id, ['q0'], text, true)
  reviewQuestions(workspace, 1, ['q0'], { kind: 'note', note: text })
  return workspace
}

it('keeps markup as text in HTML and SVG', async () => {
  const workspace = await runFullOf('"></title></style></metadata><script>alert(1)</script><img src=x>\u0008')
  const html = await reportFile(workspace, [1])
  expect(html.content).not.toContain('<script')
  expect(html.content).toContain('&lt;script&gt;alert(1)')
  expect(html.content.match(/ (src|href)="[^#]{1,22}/g)).toEqual([' src="data:image/webp;base64'])
  expect(html.content).toContain('[image, file missing]: a lost tag')
  expect(html.fileName).toMatch(/^[\w.-]+\.html$/)

  const svg = await reportFile(workspace, [1], { format: 'svg' })
  expect(svg.content).not.toMatch(/<script|<img/)
  expect((await sharp(Buffer.from(svg.content)).metadata()).format).toBe('svg')
})

it('keeps markup as text in Markdown', async () => {
  const markup = '![i](x) [l](y) <b>| *e* `c` ~~s~~ $m$\n# h\n```\n1. n\n---'
  const { content } = await reportFile(await runFullOf(markup), [1], { format: 'md' })
  const html = renderToStaticMarkup(createElement(Markdown, { remarkPlugins: [remarkGfm] }, content))
  const prose = html.replace(/<pre>.*?<\/pre>/gs, '')
  expect(prose).not.toMatch(/<(img|a href="y|em|del|code|ol|hr|h1>h)/)
  expect(prose).toContain('>![i](x) [l](y) &lt;b&gt;| *e* `c` ~~s~~ $m$ # h ``` 1. n ---</td>')
  expect(content.replace(/^(`{3,})text.*?^\1$/gms, '')).not.toMatch(/(?<!\\)(<b>|\$m)/)
})

it('keeps formulas as text in CSV, and the reply as it was in JSONL', async () => {
  const formula = '=HYPERLINK("x",A1)'
  const workspace = await runFullOf(formula)
  const [row] = parse((await reportFile(workspace, [1], { format: 'csv' })).content, {
    bom: true,
    columns: true,
  })
  const guarded = `'${formula}`
  expect(row).toMatchObject({
    run: guarded,
    'facets.type': guarded,
    question: guarded,
    reply: guarded,
    note: guarded,
  })
  expect(Object.values(row).filter((cell) => /^[=+@-]/.test(cell))).toEqual([])
  expect(JSON.parse((await reportFile(workspace, [1], { format: 'jsonl' })).content).reply).toBe(formula)
})

it('keeps special characters as text in LaTeX', async () => {
  expect(escapeLatex('[a]_b & 5% #$ {\\x} ^^M ~ <|> --\n*')).toBe(
    '{[}a]\\_b \\& 5\\% \\#\\$ \\{\\textbackslash{}x\\} \\textasciicircum{}\\textasciicircum{}M \\textasciitilde{} \\textless{}\\textbar{}\\textgreater{} -{}- {*}',
  )
  expect(latexComment('a\r\\b\n\\c')).toBe('% a\n% \\b\n% \\c')

  const { content, notes } = await reportFile(await runFullOf('记\n\\input{x}'), [1], { format: 'tex' })
  const typeset = content.replace(/^%.*/gm, '')
  expect(typeset).toContain('\\textbackslash{}input\\{x\\}')
  expect(typeset).not.toContain('\\input')
  expect(notes.at(-1)).toContain('XeLaTeX')
})

it('writes no key and no local path into any file', async () => {
  const key = 'sk-synthetic-0123456789'
  const history = lockerHistory('h', [0, 1, 2])
  const path = datasetFile([
    history,
    lockerQuestion(0, 'h', { media: [{ image: 'gone.png' }] }),
    lockerQuestion(1, 'h'),
    lockerQuestion(2, 'h'),
  ])
  const picture = await makePicture(join(dirname(path), 'gone.png'))
  const { workspace, dataset } = await workspaceWith(path)
  rmSync(picture)
  const { model, server } = await scriptedModel(
    (request) =>
      lockerAsked(request) === 1
        ? { status: 400, message: `${request.headers.authorization} at /srv/ana/vllm/serve.py` }
        : `1, says ${workspace.dir}/notes`,
    '/srv/ana/weights/qwen',
  )
  vi.stubEnv('MEMSCOPE_COMPATIBLE_BASE_URL', server.baseUrl)
  vi.stubEnv('MEMSCOPE_COMPATIBLE_API_KEY', key)
  const { summary } = await runToEnd(workspace, { dataset, name: 'r', models: [model], input: 'raw' })
  vi.unstubAllEnvs()
  expect(server.requests[0].headers.authorization).toContain(key)
  expect(summary.counts).toMatchObject({ failed: 2, wrong: 1 })

  const files = await Promise.all([
    ...keysOf(REPORT_FORMATS).map((format) => reportFile(workspace, ['r'], { format })),
    ...RUN_TABLE_FORMATS.map((format) => writeRunTable(workspace, { runs: ['r'], format })),
  ])
  for (const { content } of files) {
    expect(content).toContain('compatible/…/qwen')
    for (const secret of [key, '/srv', dirname(path), workspace.dir]) expect(content).not.toContain(secret)
  }
})

it.each([
  ['C:\\Users\\ana\\data\\a.png is missing', '…/a.png is missing'],
  ['\\\\nas\\ana\\a.png', '…/a.png'],
  ['file:/mnt/ana/a.mp4: no stream', 'file:…/a.mp4: no stream'],
  ['/data/My Sets/quiz/media/a.png is empty', '…/media/a.png is empty'],
  ['--model compatible//mnt/ana/qwen --seed 1', '--model compatible/…/qwen --seed 1'],
  ['https://example.com/openai/v1', 'https://example.com/openai/v1'],
  ['http://[::1]:8000/openai/v1', 'http://[::1]:8000/openai/v1'],
  ['openrouter/qwen/qwen3 id:"故事/3/1" 3 / 4', 'openrouter/qwen/qwen3 id:"故事/3/1" 3 / 4'],
  ['{"stop":"\\n\\nUser"}', '{"stop":"\\n\\nUser"}'],
])('prints %s as %s', (text, hidden) => {
  const source = { benchmark: 'custom', root: '/data/My Sets/quiz', files: [] }
  expect(new PathHider('/data/workspace', source).everyPath(text)).toBe(hidden)
})
