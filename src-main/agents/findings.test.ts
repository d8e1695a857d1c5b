import { join } from 'node:path'
import { expect, test } from 'vitest'
import { spyAgent } from '#test/agents'
import { tempFolder } from '#test/files'
import { jsonLines } from '#test/quiz'
import { LEXICAL, runToEnd, workspaceWith } from '#test/workspace'

test('a source counts as evidence only for what the agent was given of it, and only within its span', async () => {
  const turns = [
    { startMs: 0, endMs: 1000, content: ['Look.', { id: 'picture', image: 'a.png', caption: 'A kite' }] },
    { startMs: 1000, endMs: 9000, content: 'A long story.' },
  ]
  const evidence = [['picture'], [{ startMs: 2000, endMs: 2500 }], [{ startMs: 7000, endMs: 8000 }]]
  const records = [
    { kind: 'history', id: 'h', sessions: [{ turns }] },
    ...evidence.map((evidence, id) => ({
      kind: 'question',
      id,
      history: 'h',
      text: 'What?',
      answer: 'A',
      evidence,
    })),
  ]
  const { workspace, dataset } = await workspaceWith(
    join(tempFolder({ 'set.jsonl': jsonLines(records) }), 'set.jsonl'),
  )
  const memories = [{ text: 'Something.', sources: ['s1t1', { startMs: 1500, endMs: 3000 }] }]
  const { launch } = spyAgent({ on: 'What?', reply: { memories } })
  const coveragesUnder = async (input: 'text' | 'captions') => {
    const { rows } = await runToEnd(workspace, { dataset, ...launch, models: [LEXICAL], input })
    return rows.map(({ prediction }) => prediction.coverage)
  }
  expect(await coveragesUnder('captions')).toEqual(['derived', 'derived', 'not-shown'])
  expect(await coveragesUnder('text')).toEqual(['not-shown', 'derived', 'not-shown'])
})
