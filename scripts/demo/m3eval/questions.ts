import { hash } from 'node:crypto'
import { seededRandom } from '#main/basics/random'
import { CLIPS, SEGMENTS, VIDEOS } from './videos'

type Choice = [text: string, role: string]

/** Twins share their choices, and so the order in which these come. */
function row(
  question: string,
  choices: [right: Choice, ...wrong: Choice[]],
  video: { path: string },
  fields: object,
) {
  const random = seededRandom(JSON.stringify(choices))
  const lettered = choices
    .map((choice) => ({ choice, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ choice }, at) => ({ choice, letter: String.fromCharCode(65 + at) }))
  return {
    question_signature: hash('sha256', JSON.stringify([question, choices, video.path])),
    question,
    options: lettered.map(({ letter, choice: [text] }) => `${letter}. ${text}`),
    answer: lettered.find(({ choice }) => choice === choices[0])?.letter,
    option_role_by_letter: Object.fromEntries(lettered.map(({ letter, choice: [, role] }) => [letter, role])),
    video: video.path,
    ...fields,
  }
}

/** Each story varies in two places. `{true|false}` gives both wordings of one. */
const STORIES: [video: number, error: string, story: string][] = [
  [
    1,
    'source_confusion',
    'A seed drops into a {red|white} pot on a bench, and a can waters it. A {yellow|purple} flower grows, and two small creatures pass by.',
  ],
  [
    1,
    'order_disruption',
    'A pot stands on a bench. {A seed drops in, then a can waters it|A can waters it, then a seed drops in}. A flower grows, and {a butterfly comes before a snail|a snail comes before a butterfly}.',
  ],
  [
    1,
    'content_forgetting',
    'A seed drops into a pot, and a blue can comes in from the {right|left} to water it. A flower grows, and {an orange|a pink} butterfly hovers above it.',
  ],
  [
    2,
    'source_confusion',
    'A {green|blue} can waters a pot on a bench, and a seed drops in. Once the flower has opened, a {bee|butterfly} flies up to it.',
  ],
  [
    2,
    'order_disruption',
    'A pot stands on a bench. {A can waters it, then a seed drops in|A seed drops in, then a can waters it}. A flower grows, and {a ladybird comes before a bee|a bee comes before a ladybird}.',
  ],
  [
    2,
    'content_forgetting',
    'A can waters a pot, and a {brown|black} seed drops in. A flower with {one leaf|three leaves} grows, and a ladybird crawls along the bench.',
  ],
]

function storylines(video: { path: string }, fields: object) {
  return STORIES.map(([number, error, story]) => {
    const told = (...picks: number[]) =>
      story.replace(/\{(.*?)\}/g, (_, wordings: string) => wordings.split('|')[picks.shift() ?? 0] ?? '')
    return row(
      `Which account of Video ${number} is right?`,
      [
        [told(0, 0), 'correct'],
        [told(0, 1), error],
        [told(1, 0), error],
        [told(1, 1), error],
      ],
      video,
      { ...fields, storyline_error_type: error },
    )
  })
}

const FIRST: Choice = ['Video 1', 'video1_only']
const SECOND: Choice = ['Video 2', 'video2_only']

const sourceMemory = (video: { path: string }, fields: object) => [
  row('Which video shows a snail?', [FIRST, SECOND], video, { ...fields, task_family: 'source_memory' }),
  row('Which video shows a purple flower?', [SECOND, FIRST], video, {
    ...fields,
    task_family: 'source_memory',
  }),
]

const falseMemory = (question: string, fields: object) =>
  row(question, [['Neither video', 'neither'], FIRST, SECOND, ['Both videos', 'both']], VIDEOS.interleaved, {
    ...fields,
    task_family: 'false_source_attribution',
  })

/** The right answer, two from the other video, and one from neither. */
const INTERFERENCE = [
  {
    target: 'meadow',
    asks: 'which creature comes first?',
    options: ['A butterfly', 'A ladybird', 'A bee', 'A frog'],
  },
  {
    target: 'meadow',
    asks: 'which of these is seen?',
    options: ['A blue can', 'A green can', 'A white pot', 'A black spade'],
  },
  {
    target: 'beach',
    asks: 'which creature comes last?',
    options: ['A bee', 'A snail', 'A butterfly', 'A robin'],
  },
  {
    target: 'beach',
    asks: 'which of these is seen?',
    options: ['A purple flower', 'A yellow flower', 'A red pot', 'A wooden fence'],
  },
] as const

const interference = INTERFERENCE.flatMap(({ target, asks, options: [right, intruder, other, stranger] }) =>
  (['proactive', 'retroactive'] as const).map((direction) => {
    const playsFirst = direction === 'retroactive'
    return row(
      `In Video ${playsFirst ? 1 : 2}, ${asks}`,
      [
        [right, 'correct'],
        [intruder, 'intrusion'],
        [other, 'intrusion'],
        [stranger, 'irrelevant_distractor'],
      ],
      playsFirst === (target === 'meadow') ? VIDEOS.meadowFirst : VIDEOS.beachFirst,
      {
        task_type: 'memory_interference',
        task_family: 'memory_interference',
        interference_direction: direction,
      },
    )
  }),
)

const split = ({ swaps }: { swaps: number }) => ({ task_type: 'split_screen', swap_count: swaps })
const woven = { task_type: 'interleaved', segment_count: SEGMENTS }

export const ROWS = {
  split_screen: [
    ...[VIDEOS.still, VIDEOS.swapping].flatMap((video) =>
      storylines(video, { ...split(video), task_family: 'split_screen_dynamic_swap' }),
    ),
    ...sourceMemory(VIDEOS.swapping, split(VIDEOS.swapping)),
  ],
  memory_interference: interference,
  interleaved: [
    ...storylines(VIDEOS.interleaved, { ...woven, task_family: 'interleaved_storyline' }),
    ...sourceMemory(VIDEOS.interleaved, woven),
    falseMemory('Which video shows a bird landing on the pot?', woven),
    falseMemory('Which video shows someone picking the flower?', woven),
  ],
}

/** One group of one sequence, as positions in `CLIPS`. */
function sequences(attribute: 'action' | 'scene', order: number[]) {
  const clips = order.flatMap((at) => CLIPS[at] ?? [])
  const labels = clips.map((clip) => clip[attribute])
  const test = {
    variation_id: 1,
    video_path_sequence: clips.map(({ path }) => `data/precut_full_20pairs_per_dataset_seg10/${path}`),
    [`${attribute}_sequence`]: labels,
    n_back_evaluation: Object.fromEntries(
      [1, 2, 3, 4].map((n) => [`N-${n}_back`, Number(labels.at(-1) === labels.at(-1 - n))]),
    ),
  }
  return [{ domain: 'synthetic_garden', [`selected_${attribute}s`]: [...new Set(labels)], tests: [test] }]
}

export const SEQUENCES = {
  action: sequences('action', [0, 6, 1, 9, 10, 7, 3, 11, 2, 4, 8, 5]),
  scene: sequences('scene', [3, 6, 2, 9, 0, 5, 1, 7, 4, 11, 10, 8]),
}
