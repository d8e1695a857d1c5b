import { expect, test } from 'vitest'
import { tempFolder } from '#test/files'
import { workspaceWith } from '#test/workspace'

const session = (words: string, fields: object = {}) => [
  {
    role: 'user',
    content: `Look: <image> "${words}" \\`,
    images: [{ file: `needle_images/${words}.jpg` }],
    ...fields,
  },
  { role: 'assistant', content: `I see ${words}, [a] {b}.`, images: [] },
]

const record = (id: string, sessions: unknown[], fields: object = {}) => ({
  note: 'haystack_sessions',
  nested: { haystack_sessions: [[]] },
  question_id: id,
  question_type: 'information_extraction',
  question: 'What was it?',
  answer: 'a kite',
  haystack_dates: sessions.map((_, day) => `2024/01/0${day + 1}`),
  haystack_session_ids: sessions.map((_, at) => `s${at}`),
  haystack_sessions: sessions,
  answer_session_ids: ['s0'],
  ...fields,
})

test('sessions that recur are indexed as if each had been read anew', async () => {
  const [kite, boat, flagged] = [session('kite'), session('boat'), session('flag', { has_answer: true })]
  const dated = { date: '2023/12/24', session: session('tree') }
  const records = [
    record('first', [flagged, kite, kite, dated]),
    record('skipped', [boat], { question: '' }),
    record('first', [session('lost')]),
    record('again', [kite, boat, flagged, dated, session('lost')]),
  ]
  const indexed = async (text: string) => {
    const { index } = await workspaceWith(tempFolder({ 'dataset_32k.json': text }))
    return {
      entries: index.entries,
      history: index.history('again'),
      raw: index.raw('again'),
      media: index.allMedia(),
    }
  }
  const quick = await indexed(JSON.stringify(records))
  // An escaped letter in the field's name keeps the shortcut from finding it.
  const plain = await indexed(
    JSON.stringify(records).replaceAll('"haystack_sessions":', '"\\u0068aystack_sessions":'),
  )
  expect(quick).toEqual(plain)
  expect(quick.history.sessions.map(({ turns }) => turns[1]?.parts)).toEqual(
    ['kite', 'boat', 'flag', 'tree', 'lost'].map((words) => [
      { kind: 'text', text: `I see ${words}, [a] {b}.` },
    ]),
  )
})
