import type { Protocol } from '../benchmark'
import { blockContent, fill, joinTexts, sharedPrefix, text, textIfAny, textMessage } from '../kit/compose'
import { transcript } from '../kit/transcript'
import { JUDGE_TEMPLATE } from './judge'

const templates = {
  system:
    'You answer questions from your memory of past conversations between a user and an assistant. ' +
    'Be brief: give the answer itself, not a sentence around it.',
  history: 'This is what you remember:',
  question: [
    'Answer from what you remember. Give only the answer, with no opening such as "Answer:". Keep it short ' +
      'but complete. Give dates and times exactly, in the format that the question asks for.',
    '',
    'Question: {{question}}',
  ].join('\n'),
  questionPicture: 'The question comes with this picture:',
  refusalHint: 'If the conversations do not hold the answer, reply "Not mentioned."',
  conflictHint: 'Reply with "Yes." or "No." and nothing else.',
  searchHint:
    'Reply with the image ids alone. If there are several, put them in ascending order, separated by commas.',
  judge: JUDGE_TEMPLATE,
}

export type TemplateName = keyof typeof templates

const HINTS = new Map<string | undefined, TemplateName>([
  ['AR', 'refusalHint'],
  ['CD', 'conflictHint'],
  ['VS', 'searchHint'],
])

export const protocol: Protocol<TemplateName> = {
  templates,
  options: {
    hints: {
      label: 'Hints on the form of the answer',
      values: {
        on: 'For AR, CD and VS questions, as the authors run it',
        off: 'None, since the AR hint gives the answer away',
      },
    },
  },
  inputs: ['raw', 'captions'],
  oracleScope: 'rounds',
  generation: { temperature: 0, maxOutputTokens: 1024 },
  imageEncoding: () => ({ format: 'jpeg', jpegQuality: 95 }),

  compose({ question, context, notes, templates, options }) {
    const history = transcript(context, {
      heading: ({ number, date }) => `Session ${number}${date ? `, ${date}` : ''}`,
      lead: ({ role, speaker }) =>
        role === 'assistant' ? 'Assistant:' : speaker ? `User (${speaker}):` : 'User:',
    })
    const hint = options.hints === 'off' ? undefined : HINTS.get(question.promptFields.type)
    const pictures = question.media.flatMap(blockContent)
    const content = [
      ...textIfAny(notes),
      ...(history.length > 0 ? sharedPrefix([text(templates.history), ...history]) : []),
      text(`\n${fill(templates.question, { question: question.text })}`),
      ...(hint ? [text(templates[hint])] : []),
      ...(pictures.length > 0 ? [text(templates.questionPicture), ...pictures] : []),
    ]
    return [textMessage('system', templates.system), { role: 'user', content: joinTexts(content) }]
  },
}
