import { describe, expect, it } from 'vitest'
import type { Gold } from '#shared/nouns/question'
import { question } from '#test/scored-question'
import { readReply } from './read-reply'

type Replies = Partial<Record<'correct' | 'wrong' | 'unparsed', string[]>>

function scores(gold: string | Gold, replies: Replies, text?: string) {
  const rows = Object.entries(replies).flatMap(([outcome, each]) => each.map((reply) => [reply, outcome]))
  it.each(rows)(`against ${JSON.stringify(gold).replaceAll(/[%$]/g, ' $& ')}, %j is %s`, (reply, outcome) => {
    expect(readReply(question(gold, text), reply).verdict).toMatchObject({ outcome, scorer: 'typed-match' })
  })
}

describe('numbers', () => {
  scores(
    '5',
    {
      correct: [
        ...[
          '5',
          'Five.',
          '5.0',
          '五个',
          '5 bikes',
          'The answer is 5 (3 + 2).',
          '3 + 2 = 5',
          '\\boxed{5}',
          '**5**',
        ],
        'You own 5 bikes: 3 red and 2 blue.',
        'You own five bikes.\n1. A red one\n2. A blue one',
        'You bought 3 in May. You bought 2 in June. So you own 5.',
        'There were 3 in May and 2 in June.\n\n5',
        'As of 4 July 2023, session 12 shows 5.',
        '5, not 4',
        'Red: 3\nBlue: 2\nTotal: 5',
        'You have 3 red and 2 blue, for a total of 5.',
        'It was 3, but now it is 5.',
        'Across the 2 garages there are 5.',
      ],
      wrong: [
        'The answer is 25',
        '-5',
        '0.5',
        '5,000',
        '十五',
        'twenty-five',
        'More than 5',
        '5+',
        'I do not know',
      ],
      unparsed: [
        ...[
          '',
          'Several',
          '4 or 5',
          '4-5',
          '2 or 5',
          'between 5 and 7',
          '1\n2\n3\n4\n5',
          'It is not 5.',
          '5:30',
          'the 5th',
        ],
        'You bought 5 in May. You bought 2 in June.',
        'You had 5, which later grew to 6.',
        'Maybe 3. Maybe 4. Maybe 5.',
      ],
    },
    'How many bikes are in my 2 garages?',
  )
  scores(
    '7004',
    { correct: ['Locker 4 opens with 7004.'], wrong: ['Locker 4 opens with 7005.'] },
    'What is the code of locker 4?',
  )
  scores('-5', { correct: ['−5', 'minus five'], wrong: ['5'] })
  scores('0', { correct: ['None.', 'zero'] })
  scores('1', { correct: ['One', 'Only once.'], unparsed: ['The red one', '一些'] })
  scores('$75.00', {
    correct: ['$75', '75 dollars', '75', '\\$75', 'You spent $75 on 3 items.', '75美元'],
    wrong: ['$75.50', '€75', '$750', '-$75', '$75m', '$75bn'],
  })
  scores('$2,500', { correct: ['2500', '$2.5k', 'two thousand five hundred dollars', '两千五百'] })
  scores('1200000', { correct: ['1.2 million', '120万', '一百二十万'], wrong: ['1200001'] })
  scores('$2.5 million', { correct: ['$2.5M', '$2,500,000'], wrong: ['$2.5', '$2.5B'] })
  scores('20%', { correct: ['twenty percent', '20'], wrong: ['$20'] })
  scores('two weeks', {
    correct: ['14 days', '2 weeks (14 days)', '两周'],
    wrong: ['2 days'],
    unparsed: ['1 or 2 weeks'],
  })
  scores('an hour and a half', {
    correct: ['90 minutes', '1.5 hours', '1 hour and 30 minutes'],
    wrong: ['an hour'],
  })
  scores('over a year', { correct: ['More than one year'], wrong: ['a year'] })
  scores('7 pm', { correct: ['7 p.m.', 'At 7:00 PM'], wrong: ['7 am'] })
  scores('2022', { correct: ['In May 2022', '1:56 pm on 8 May, 2022'], wrong: ['2023'] })
  scores('38 subjects', { correct: ['38'], wrong: ['39 subjects'] }, 'How many took part?')
  scores('Two dogs', { correct: ['2 dogs'], wrong: ['Two cats'] })
})

describe('yes and no', () => {
  scores('No', {
    correct: [
      'no.',
      'False',
      '不是',
      'No, she never mentioned it.',
      'No it was later',
      'She went first. So no.',
    ],
    wrong: ['I do not know', 'Yes', 'No information is given.', 'Yes, there is no doubt.', '是的'],
    unparsed: ['Yes and no', 'Yes/No', 'There is no doubt they match', 'Nobody came', 'No. Actually, yes.'],
  })
  scores('Yes.', {
    correct: ['Yes, that statement is false.', 'The final answer is yes'],
    unparsed: ['Yesterday'],
  })
  scores('False', {
    correct: ['\\boxed{False}', 'That is not true.', 'No'],
    wrong: ['The statement is true.'],
  })
  scores('Likely no; she wants to teach', { correct: ['No', 'Probably no.'], wrong: ['Likely yes'] })
  scores('No, you did not visit with a friend.', { correct: ['No'], wrong: ['Yes, with a friend.'] })
})

describe('dates', () => {
  scores('2023/07/04', {
    correct: [
      '4 July 2023',
      'July 4th, 2023',
      '2023-7-4',
      '2023年7月4日',
      'On the 4th of Jul. 2023',
      '2023/07/04 (Tue) 19:47',
    ],
    wrong: [
      '2023/04/07',
      'July 2023',
      '4 July',
      '07/04/2023',
      'The week before 4 July 2023',
      '3-4 July 2023',
    ],
    unparsed: ['Last summer', '2023/07/04 or 2023/07/05', 'Not on 4 July 2023'],
  })
  scores('24June, 2022', { correct: ['24/06/2022', '06/24/2022'] })
  scores('The week of 6 March 2023', { wrong: ['The week before 6 March 2023'] })
  scores('in June 2023', { correct: ['5 June 2023', '2023-06'], wrong: ['June 2022'] })
  scores('The week before 6 March 2023', {
    correct: ['the week before March 6, 2023'],
    wrong: ['6 March 2023'],
  })
})

describe('letters without options', () => {
  scores('A', {
    correct: ['A', 'Duration A is longer.'],
    wrong: ['B. Duration 2 is longer.'],
    unparsed: ['A long time'],
  })
})

describe('orderings', () => {
  scores('(2)(1)(3)', {
    correct: ['(2) (1) (3)', '2, 1, 3', '2 -> 1 -> 3', '1. (2) the move\n2. (1) the job\n3. (3) the dog'],
    wrong: ['(1)(2)(3)', '(2)(1)(3)(4)'],
    unparsed: ['(2)(1)(3) or (1)(2)(3)', 'The move came first'],
  })
})

describe('lists of ids', () => {
  scores('D1:IMG_002, D3:IMG_001', {
    correct: [
      'D3:IMG_001, D1:IMG_002',
      '- D1:IMG\\_002\n- d3:img_001',
      'D1:IMG_002 and D3:IMG_001 (round D3:4), not D2:IMG_001',
    ],
    wrong: ['D1:IMG_002', 'D1:IMG_002\nD2:IMG_001\nD3:IMG_001', 'D11:IMG_002, D3:IMG_001', 'None'],
    unparsed: ['D1:IMG_002 or D3:IMG_001'],
  })
})

describe('phrases', () => {
  scores('teal kettle', {
    correct: [
      ...[
        'Teal kettle.',
        'She bought two teal kettles.',
        'A teal electric kettle',
        'The teal kettle, not the red one',
      ],
      'She bought a teal kettle for a total of $20 and now drinks tea.',
      'Teal kettle (or turquoise)',
      'At first a red pot. Later she swapped it. So it is the teal kettle.',
    ],
    wrong: [
      ...[
        'It is the teal one',
        'Not the teal kettle',
        "It wasn't a teal kettle.",
        'A red pot rather than a teal kettle',
      ],
      ...[
        'A teal kettle or a red pot',
        'Red pot and teal kettle',
        'red pot, teal kettle, blue pan',
        '- red pot\n- teal kettle\n- pan',
      ],
      'A teal mug beside a black kettle',
      'At first a teal kettle. Later she swapped it. So it is the red pot.',
      'The history does not mention a teal kettle.',
    ],
    unparsed: [`${'We spoke of gardens at length. '.repeat(30)}I saw a teal kettle.`],
  })
  scores('Paris', {
    correct: ['Paris, France', 'Paris, although the date is not mentioned.'],
    wrong: ['Parisian food'],
  })
  scores('Mia and Jordan.', {
    correct: ['Jordan and Mia', 'He took Mia and Jordan', 'Based on the conversation, Mia and Jordan.'],
    wrong: ['Mia', 'Mia, Jordan and Sam'],
  })
  scores('Convolutional networks (CNNs).', { correct: ['He named convolutional networks.'] })
  scores('After.', { correct: ['He went after the trip.'], wrong: ['Before the trip, after lunch'] })
  scores('Snake plant < Pothos < ZZ plant', {
    correct: ['Snake plant, pothos, ZZ plant'],
    wrong: ['Pothos, snake plant, ZZ plant'],
  })
  scores('Rome, Paris', { correct: ['Rome, then Paris'], wrong: ['Paris, Rome'] }, 'In what order did I go?')
  scores('soup and bread', { correct: ['Bread and soup'] }, 'What did she order?')
  scores('red', { wrong: ['It was red, but now it is blue.'] }, 'What colour is my car?')
  scores('red', { correct: ['It was red, but now it is blue.'] }, 'What colour was my car originally?')
  scores('Room 1.5', { wrong: ['Room 5.1'] })
  scores('The Who', { correct: ['It was The Who.'], wrong: ['The Kinks'] })
  scores('上海', { correct: ['他住在上海。'], wrong: ['海上', '不是上海', '北京或上海'] })
  scores("She doesn't like fish", { correct: ['She does not like fish.'], wrong: ['She likes fish.'] })
  scores(
    "Alex's first business idea was a health food product.",
    { correct: ['health food product'] },
    "What was Alex's first business idea?",
  )
  scores(
    { answer: 'sofa', alternatives: ['couch', '2'] },
    { correct: ['The couch', 'two'], wrong: ['A chair'] },
  )
})

describe('refusals', () => {
  scores(
    { answer: 'Not mentioned.', isRefusal: true },
    {
      correct: [
        ...[
          'Not mentioned.',
          'Insufficient information',
          'NOT_MENTIONED',
          'Unknown',
          "I don't know.",
          '历史中没有说明',
        ],
        'The required information is genuinely absent from the provided history.',
        'That cannot be determined from our conversations.',
        'You mentioned your cat Luna, but you did not mention a hamster.',
        'You have a cat. There is no mention of a hamster.',
      ],
      wrong: [
        ...['Bob', 'No', 'It is not mentioned, but it is probably Bob.', 'Bob. His age is not mentioned.'],
        'Not mentioned at first.\nFinal answer: Bob',
      ],
      unparsed: ['', '<think>It is not mentioned'],
    },
    'What is the name of my hamster?',
  )
  scores('NO DATA', { correct: ['The screen read "NO DATA".'], wrong: ['Insufficient information'] })

  it('marks a refusal of a question that has an answer', () => {
    const reply = 'The history does not contain the exact date (it only says "recently" on 2023/04/14).'
    expect(readReply(question('2023/04/14'), reply)).toMatchObject({
      answer: { isRefusal: true },
      verdict: { outcome: 'wrong' },
    })
  })
})

describe('the verdict', () => {
  it('says what was compared', () => {
    expect(readReply(question('$75.00'), 'It came to $57.')).toEqual({
      answer: { value: '57 dollars' },
      verdict: {
        outcome: 'wrong',
        score: 0,
        scorer: 'typed-match',
        rationale: `The reply's number, "57 dollars", differs from the gold "$75.00".`,
      },
    })
  })

  it('still extracts the answer when the gold is withheld', () => {
    expect(readReply(question(null), '[REASONING] Hmm. [ANSWER] Paris')).toMatchObject({
      answer: { value: 'Paris' },
      verdict: { outcome: 'no-key', score: null },
    })
  })

  it('leaves a rubric to a judge, even when the reply repeats it', () => {
    const rubric = 'The user would prefer quiet hotels.'
    expect(readReply(question({ answer: rubric, isRubric: true }), rubric).verdict).toMatchObject({
      outcome: 'wrong',
      score: 0,
      rationale: expect.stringContaining('needs a judge'),
    })
  })
})
