import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { frameNumberOf, frameNumbersIn, makeNumberedVideo, makePicture, makeWav } from '#test/media-files'
import { datasetFile, knowsEveryCode, lockerAsked, lockerQuestion, quizFile } from '#test/quiz'
import { reportFile } from '#test/report'
import { LEXICAL, runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { reviewQuestions } from '../../../review/review-questions'

const casesIn = (html: string) => [...html.matchAll(/<article.*?<code>(.*?)<\/code>/gs)].map(([, id]) => id)

const groupsIn = (html: string) =>
  [...html.matchAll(/<section id="([^"]*)"><h3>(.*?)<\/section>/gs)].map(([, id, group]) => [
    id,
    casesIn(group),
  ])

const sourcesIn = (html: string, tag: string) =>
  [...html.matchAll(new RegExp(`<${tag} [^>]*?src="(.*?)"`, 'g'))].map(([, url]) => url)

it('lists the misses of the filter with their evidence, and why it did not arrive', async () => {
  const { workspace, dataset } = await workspaceWith(quizFile(10))
  await runToEnd(workspace, { dataset, name: 'r', models: [LEXICAL], memories: ['recent'], topK: 3 })
  const { content } = await reportFile(workspace, ['r'], { where: 'type:rare' })
  expect(casesIn(content)).toEqual(['q0', 'q4'])
  for (const text of [
    'Locker 4 opens with 7004.',
    'not sent: left out by the memory',
    'aria-label="Accuracy by type"',
  ])
    expect(content).toContain(text)

  const brief = await reportFile(workspace, ['r'], { sections: ['causes'] })
  expect(brief.content.match(/(?<=<h2>).*?(?=<)/g)).toEqual(['Causes', 'How to reproduce it'])
})

it('sorts the misses of two runs by who was right, and keeps failures apart', async () => {
  const { workspace, dataset } = await workspaceWith(quizFile(4))
  const { model } = await scriptedModel(
    (request) => [{ status: 400 }, '1'][lockerAsked(request) - 2] ?? knowsEveryCode(request),
  )
  await runToEnd(workspace, { dataset, name: 'a', models: [model] })
  await runToEnd(workspace, { dataset, name: 'b', models: [LEXICAL], memories: ['recent'], topK: 3 })
  expect(groupsIn((await reportFile(workspace, ['a', 'b'])).content)).toEqual([
    ['only-a', ['q0']],
    ['only-b', ['q3']],
    ['unanswered', ['q2']],
  ])
})

it('stays within its size, keeps a case of the rare cause, and says what it left out', async () => {
  const { workspace, dataset } = await workspaceWith(quizFile(30))
  const { model } = await scriptedModel((request) =>
    lockerAsked(request) === 29 ? { text: '1', finishReason: 'length' } : `1 ${'and so on '.repeat(250)}`,
  )
  await runToEnd(workspace, { dataset, name: 'r', models: [model] })
  for (const format of ['html', 'md'] as const) {
    const { content, notes } = await reportFile(workspace, ['r'], {
      format,
      sections: ['cases'],
      maxMb: 0.05,
    })
    const shown = content.match(/What is the code of locker/g)?.length ?? 0
    expect(Buffer.byteLength(content)).toBeLessThanOrEqual(50_000)
    expect(shown).toBeGreaterThan(5)
    expect(content).toContain('locker 29?')
    expect(notes.at(-1)).toContain(`${30 - shown} of 30 cases left out, to stay within 50 kB`)
    expect(content).toContain(notes.at(-1))
  }
  const few = await reportFile(workspace, ['r'], { maxCases: 3 })
  expect(groupsIn(few.content).map(([, ids]) => ids.length)).toEqual([1, 3])
  const unseen = ['q0', 'q1', 'q2', 'q3', 'q4'].filter((id) => !casesIn(few.content).includes(id)).slice(0, 2)
  reviewQuestions(workspace, 'r', unseen, { kind: 'tag', tag: 'guess', isOn: true })
  const tagged = await reportFile(workspace, ['r'], { maxCases: 2 })
  expect(casesIn(tagged.content)).toEqual(['q29', ...unseen])
  expect(tagged.notes.at(-1)).toContain('Those that the researcher reviewed come first')
  const tiny = await reportFile(workspace, ['r'], { maxMb: 0.001 })
  expect(tiny.notes.at(-1)).toMatch(/^Even without cases the report takes/)
})

it('holds pictures, sound, the evidence as a clip and the very frames that were sent', async () => {
  const turns = [
    { startMs: 10_000, endMs: 30_000, content: { video: 'v.mp4' } },
    { id: 't', startMs: 30_000, endMs: 31_000, content: [{ audio: 'a.wav' }, { image: 'p.png' }] },
  ]
  const evidence = [{ startMs: 22_000, endMs: 26_000 }, 't']
  const path = datasetFile([
    { kind: 'history', id: 'h', sessions: [{ turns }] },
    lockerQuestion(0, 'h', { evidence }),
  ])
  const beside = (name: string) => join(dirname(path), name)
  makeNumberedVideo(beside('v.mp4'), { frames: 200, fps: 10 })
  makeWav(beside('a.wav'))
  await makePicture(beside('p.png'))
  const { workspace, dataset } = await workspaceWith(path)
  const { model, server } = await scriptedModel(() => '1')
  await runToEnd(workspace, { dataset, name: 'r', models: [model], frames: 4, input: 'raw' })
  const { content } = await reportFile(workspace, ['r'], { sections: ['cases'] })

  const pictures = sourcesIn(content, 'img')
  const sent = await frameNumbersIn(server.requests[0].images.slice(0, 4))
  expect(await frameNumbersIn(pictures.slice(0, 5))).toEqual([...sent, 140])
  expect(pictures).toHaveLength(6)
  expect(content).toContain(
    `4 frames sent, ${sent.filter((frame) => frame >= 120 && frame <= 160).length} inside`,
  )
  expect(sourcesIn(content, 'audio')).toEqual([expect.stringMatching(/^data:audio\/mp4/)])

  const clip = beside('clip.mp4')
  writeFileSync(clip, Buffer.from(sourcesIn(content, 'video')[0].split(',')[1], 'base64'))
  expect((await workspace.media.probe(clip)).durationMs).toBe(4000)
  expect(await frameNumberOf(await workspace.media.poster(clip, 0, 128))).toBe(120)

  const maxMb = (Buffer.byteLength(content) + 8000) / 1e6
  const tight = await reportFile(workspace, ['r'], { sections: ['cases'], maxMb })
  expect(sourcesIn(tight.content, 'img')).toHaveLength(6)
  expect(sourcesIn(tight.content, 'audio')).toEqual([])
  expect(tight.content).toContain('[audio, left out for size]')
  expect(tight.notes.at(-1)).toMatch(/^\d of 7 pictures and recordings left out, to stay within/)
})
