import { expect, it } from 'vitest'
import { complete, type Vocabulary } from './complete'

const VOCABULARY: Vocabulary = [
  {
    name: 'type',
    kind: 'facet',
    values: [{ value: 'tr', label: 'Temporal reasoning' }, { value: 'multi hop' }, { value: '时间' }],
  },
  { name: 'has', kind: 'facet', values: [{ value: 'image' }, { value: 'audio' }] },
  { name: 'first.cause', kind: 'facet', values: [] },
  { name: 'first.reviewed', kind: 'facet', values: [] },
  { name: 'turns', kind: 'number', values: [] },
]

it("offers the dataset's facets before a run's", () => {
  const outcome = { name: 'a.outcome', kind: 'facet', values: [{ value: 'wrong' }] } as const
  const names = complete('', 0, [outcome, ...VOCABULARY])?.suggestions.map(({ text }) => text)
  expect(names).toEqual(['type:', 'has:', 'turns>', 'a.outcome:'])
})

/** `|` is the caret. */
function completed(marked: string): string[] {
  const query = marked.replace('|', '')
  const { from, to, suggestions = [] } = complete(query, marked.indexOf('|'), VOCABULARY) ?? {}
  return suggestions.map(({ insert }) => query.slice(0, from) + insert + query.slice(to))
}

it.each([
  ['|', ['type:', 'has:', 'turns>']],
  ['kite -T|', ['kite -type:', 'kite -turns>']],
  ['(cau|', ['(first.cause:']],
  ['h|xs:image', ['has:image']],
  ['"red kite" has:|', ['"red kite" has:image ', '"red kite" has:audio ']],
  ['has:image,|', ['has:image,audio ']],
  ['(has:au|x) kite', ['(has:audio) kite']],
  ['kite -Tempo|', ['kite -type:tr']],
  ['mult| kite', ['type:"multi hop" kite']],
  ['type:tempo|', ['type:tr ']],
  ['type:"multi h|', ['type:"multi hop" ']],
  ['type:"mu|lti" kite', ['type:"multi hop" kite']],
  ['type:时|', ['type:时间 ']],
  ['first.reviewed:|', ['first.reviewed:yes ', 'first.reviewed:no ']],
  ['first.cause:lur|', ['first.cause:lure ']],
])('completes %s', (query, expected) => {
  expect(completed(query)).toEqual(expected)
})

it.each(['"what ty|', '"say has:|', 'has:image|', 'turns>|', 'colour:|', 'kite|', 'ima|', 'imag|ine'])(
  'offers nothing for %s',
  (query) => {
    expect(completed(query)).toEqual([])
  },
)
