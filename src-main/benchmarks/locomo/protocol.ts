import type { Protocol } from '../benchmark'
import { fill, joinTexts, sharedPrefix, text, textIfAny } from '../kit/compose'
import { transcript } from '../kit/transcript'

const templates = {
  history: 'Two people talked on several days. Each of their conversations below starts with its date.',
  question:
    'Answer from these conversations in a short phrase, using their own words where you can.\n\nQuestion: {{question}}',
  dateHint: 'Work out an approximate date from the dates of the conversations.',
  choice: 'Answer from these conversations.\n\nQuestion: {{question}}\nChoose one: {{options}}',
  closing: 'Short answer:',
}

export const protocol: Protocol<keyof typeof templates> = {
  templates,
  inputs: ['captions', 'text'],
  oracleScope: 'rounds',
  generation: { temperature: 0, maxOutputTokens: 256 },
  imageEncoding: () => ({ format: 'jpeg' }),

  compose({ question, context, notes, templates }) {
    const history = transcript(context, {
      heading: ({ number, date }) => `Conversation ${number}${date ? `, ${date}` : ''}`,
      lead: ({ speaker = 'Someone' }) => `${speaker}:`,
    })
    const options = question.options
      .map((option) => `(${option.letter.toLowerCase()}) ${option.text}`)
      .join(' ')
    const content = [
      ...textIfAny(notes),
      ...(history.length > 0 ? sharedPrefix([text(templates.history), ...history]) : []),
      text(
        `\n${fill(options ? templates.choice : templates.question, { question: question.text, options })}`,
      ),
      ...(question.promptFields.asksFor === 'date' ? [text(templates.dateHint)] : []),
      text(templates.closing),
    ]
    return [{ role: 'user', content: joinTexts(content) }]
  },
}
