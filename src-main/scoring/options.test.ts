import { describe, expect, it } from 'vitest'
import { question } from '#test/scored-question'
import { readReply } from './read-reply'

const FOODS = ['Porridge', 'Toast', 'Noodles', 'Fruit salad']
const TEN = [...FOODS, 'Rice', 'Eggs', 'Soup', 'Cake', 'Figs', 'Tea']
const chosen = (reply: string, options = FOODS, text = 'What did she eat for breakfast?') =>
  readReply(question('C', text, options), reply).answer?.value ?? null

describe('reading a letter', () => {
  it.each([
    ...[
      'C',
      'c',
      'C.',
      '(C)',
      '[C]',
      '"C"',
      '**C**',
      '_C_',
      '`C`',
      'Ｃ',
      '$C$',
      'Option C',
      'C. Noodles',
      'C Noodles',
      '(c) Noodles',
      'c) She had them twice.',
      'Short answer: (c) Noodles. Toast was on Monday.',
    ],
    ...[
      '\\boxed{C}',
      '$\\boxed{\\text{C}}$',
      '<answer>C</answer>',
      '<|begin_of_box|>C<|end_of_box|>',
      'C<|im_end|>',
    ],
    ...[
      'Answer: C',
      '**Answer:** C',
      'answer: c',
      '## Answer\nC',
      '```json\n{"answer": "C", "why": "A is cold"}\n```',
    ],
    ...[
      '答案是C',
      '答案：C',
      '选C',
      'C选项',
      '我认为C正确',
      '根据记忆，正确答案为 C。',
      '不是A，而是C',
      'C\n依据：A和B没有出现',
    ],
    '<think>maybe A</think>C',
    'maybe A, or B</think>\n\nC',
    '[REASONING] The answer is A at first sight. [ANSWER] C',
    'Based on the photo, the answer is (C).',
    'The final answer is A\nThe final answer is C',
    'C\nThe final answer is C',
    'Final answer: A\nWait, the answer is C.',
    '\\boxed{A} was my first thought, but it is \\boxed{C}',
    'It is a cat, so C',
    'I think it is C.',
    'A bowl is on the table, so I choose C.',
    'C, not A',
    'It is either A or C. I will go with C.',
    'Not A. C is correct.',
    'A is wrong. B is incorrect. C fits.',
    'C is the correct answer: A was on Monday.',
    'C because A was on Monday.',
    'C. Option A was on Monday, and B on Tuesday.',
    'The answer is C. Some might think the answer is A.',
    'The answer is C. If it were Monday, the answer would be A.',
    'C. The answer is based on the third session.',
    'A. Porridge: never seen\nB. Toast: seen once\nC. Noodles: daily\nD. Fruit salad: no\n\nTherefore, option C.',
    'Option A appears once, and option B twice.\n\nC. Noodles',
  ])('reads C from %j', (reply) => expect(chosen(reply)).toBe('C'))

  it.each([
    ['The spot is on the arm. The correct answer is (B).', 'B'],
    ['The answer is B', 'B'],
    ['I believe the answer is A because she says so.', 'A'],
    ['I would go with B.', 'B'],
    ['I', 'I'],
    ['The answer is I.', 'I'],
    ['J. Tea', 'J'],
  ])('tells the options A and I from English words in %j', (reply, letter) =>
    expect(chosen(reply, TEN)).toBe(letter),
  )

  it.each([
    ...[
      '',
      ' \n',
      '!!!!!!!!!!!!!!!!',
      '[ERROR] Connection error.',
      '\\boxed{}',
      'I do not know',
      'A dog barked.',
    ],
    ...[
      'A or C, hard to say',
      'A, B, C, D',
      'A\nB\nC\nD',
      'A/C',
      'ABCD',
      'A或C',
      'The answer is A or C',
      '(A) (C)',
    ],
    ...[
      '\\boxed{A} or \\boxed{C}',
      'Answer: C (or A)',
      'C. Or maybe A.',
      'C. Actually, I think that it is A.',
    ],
    ...[
      'Not C',
      'The answer is not C.',
      'C is wrong.',
      "It can't be C.",
      'Anything but C',
      '答案不是C',
      'Neither A nor C',
    ],
    'A. Porridge\nB. Toast\nC. Noodles\nD. Fruit salad',
    '(a) Porridge (c) Noodles',
    '(a) Porridge\n(c) Noodles',
    'C. Noodles\nD. Fruit salad',
    'C. Noodles or D. Fruit salad',
    'Answer: C. Noodles, D. Fruit salad',
    '(c) Toast',
    'C. Toast',
    'Answer: C. Toast',
    'Answer: C\nWait, that is wrong. It is B.',
    'She takes vitamin C.',
    'Let me check option C first and then',
    '<think>The answer is C',
    'The final answer is A\nThe final answer is F',
  ])('guesses nothing from %j', (reply) => {
    expect(readReply(question('C', 'What did she eat?', FOODS), reply)).toMatchObject({
      answer: null,
      verdict: { outcome: 'unparsed', score: 0, scorer: 'reader' },
    })
  })

  it('does not take the words of a quoted option for a denial of it', () => {
    expect(chosen('B．历史中没有说明\n依据：没有提到', ['咖啡', '历史中没有说明'], '他喜欢什么？')).toBe('B')
  })

  it('takes a negated verb as the answer only to a negative question', () => {
    expect(chosen('She did not eat noodles.', FOODS, 'What did she not eat?')).toBe('C')
    expect(chosen('She did not eat noodles.')).toBeNull()
  })
})

describe("reading an option's text", () => {
  it.each([
    ['Noodles', FOODS, 'C'],
    ['fruit salad.', FOODS, 'D'],
    ['The answer is **toast**.', FOODS, 'B'],
    ['She had toast for breakfast.', FOODS, 'B'],
    ['Toast or noodles', FOODS, null],
    ['Rice cakes', TEN, null],
    ['Rice cakes', ['Rice', 'Rice cakes'], 'B'],
    ['A red mug', ['A blue mug', 'A red mug'], 'B'],
    ['Plan A', ['Plan B', 'Plan A'], 'B'],
    ['A', ['B', 'A'], 'A'],
    ['C#', ['C++', 'C#', 'Go'], 'B'],
    ['12', ['1', '2', '12'], 'C'],
    ['5', ['-5', '5', '1.5'], 'B'],
    ['Gate B14', ['Gate B12', 'The lounge'], null],
    ['50%', ['$50', '$20'], null],
    ['50', ['$50', '$20'], 'A'],
    ['$50', ['50', '20'], 'A'],
    ['Notepad#', ['Notepad++', 'Vim'], null],
    ['1 <- 2', ['1 -> 2', '2 -> 1'], null],
    ['video1', ['Video 1', 'Video 2'], 'A'],
    ['> 5 min', ['< 5 min', '10 min'], null],
    ['2 > 1 > 3', ['1 -> 2 -> 3', '2 -> 1 -> 3'], 'B'],
    ['2→1→3', ['1 -> 2 -> 3', '2 -> 1 -> 3'], 'B'],
    ['B -> A -> C', ['A -> B -> C', 'C -> A -> B', 'B -> A -> C'], 'C'],
    ['yes.', ['Yes', 'No'], 'A'],
    ['The final answer is No', ['Yes', 'No'], 'B'],
    ['No, the scenes differ.', ['Yes', 'No'], 'B'],
    ['No information', ['Yes', 'No'], null],
    ['Toast', ['Toast', 'Toast'], null],
    ['.', ['', ''], null],
  ])('reads %j among %j as %s', (reply, options, letter) => expect(chosen(reply, options)).toBe(letter))

  it('counts a refusal in words only when it is the text of the option', () => {
    const asked = question({ answer: 'B', isRefusal: true }, '他的猫叫什么？', ['小白', '历史中没有说明'])
    expect(readReply(asked, '历史中没有说明。')).toMatchObject({
      answer: { value: 'B', optionText: '历史中没有说明', isRefusal: true },
      verdict: { outcome: 'correct' },
    })
    expect(readReply(asked, 'B. 历史中没有说明').verdict.outcome).toBe('correct')
    expect(readReply(asked, '我不知道').verdict.outcome).toBe('unparsed')
    expect(readReply(asked, '历史中没有说明他的猫叫什么').verdict.outcome).toBe('unparsed')
  })
})

describe('the verdict', () => {
  it("keeps the option's text and says what was compared", () => {
    expect(readReply(question('C', 'What?', FOODS), 'B')).toEqual({
      answer: { value: 'B', optionText: 'Toast' },
      verdict: {
        outcome: 'wrong',
        score: 0,
        scorer: 'reader',
        rationale: 'The reply chooses B, but the gold is C.',
      },
    })
  })

  it('still extracts the answer when the gold is withheld', () => {
    expect(readReply(question(null, 'What?', FOODS), 'Answer: B')).toMatchObject({
      answer: { value: 'B', optionText: 'Toast' },
      verdict: { outcome: 'no-key', score: null },
    })
  })

  it('does not score an unreadable reply when the gold is withheld', () => {
    expect(readReply(question(null, 'What?', FOODS), '')).toMatchObject({
      answer: null,
      verdict: { outcome: 'no-key' },
    })
  })
})
