import { z } from 'zod'
import { anyOf, plainText, withoutThinking } from './text'

const jsonReply = z.object({ answer: z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]) })

function answerInJson(text: string): string | undefined {
  const json = text.trim().replace(/^```(?:json)?|```$/g, '')
  // Few replies are JSON, and a parser's exception costs more than all the rest of a reading.
  if (!json.includes('{')) return undefined
  try {
    return [jsonReply.parse(JSON.parse(json)).answer].flat().join(', ')
  } catch {
    return undefined
  }
}

/** Each way of enclosing an answer becomes a box, so that there is one kind to look for. */
const withBoxes = (text: string): string =>
  text
    .replace(/(?:<answer>|<\|begin_of_box\|>)([^<]{0,2000})(?:<\/answer>|<\|end_of_box\|>)/gi, '\\boxed{$1}')
    .replace(/<\|[^|<>]{1,40}\|>/g, '')

const BOX = /\\boxed ?\{((?:[^{}]|\{[^{}]{0,200}\}){1,2000})\}/g
const BETWEEN_RIVAL_BOXES = /\}[ $,]{0,4}(or|and|或者?)?[ $]{0,4}\\boxed ?\{/g

const LINK =
  / ?(?:(?:is|would be|should be|must be)\b(?! (?:not|based|found|supported|derived)\b) ?:?|:|- |\n)/.source
const FINAL_LABEL = new RegExp(`\\[answer\\]:?|\\bfinal answer${LINK}|最终答案(?:[是为]:?|:)`, 'gi')
const LABEL = new RegExp(
  `\\b(?:answer|(?:correct|best|right) (?:option|choice))${LINK}|答案(?:应该?)?(?:[是为选]:?|:)|【答案】`,
  'gi',
)

/** What, just before a label, shows that the model is not giving its answer there. */
const ASIDE = anyOf([
  /\b(?:if|whether|unless|not sure|(?:might|may|could) (?:think|say|assume))\b[^.!?\n]*$/,
  /\b(?:wrong|incorrect|tempting|previous|earlier|old|possible|another) $/,
  /\b(?:is|as) (?:the|my) (?:\w+ ){0,2}$/,
  /(?:如果|假如|若)[^。\n]*$|错误的?$/,
])

interface Mark {
  index: number
  answer: string
}

const afterLabels = (text: string, label: RegExp): Mark[] =>
  [...text.matchAll(label)]
    .filter(({ index }) => !ASIDE.test(text.slice(Math.max(0, index - 60), index)))
    .map(({ 0: found, index }) => ({ index, answer: text.slice(index + found.length) }))

const lastOf = (marks: Mark[]): string | undefined =>
  marks
    .sort((a, b) => a.index - b.index)
    .findLast(({ answer }) => /[\p{L}\p{N}]/u.test(answer.slice(0, 200)))
    ?.answer.trim()

/** What a reply marks as its answer, or else all that it says aloud. A later mark takes back an earlier one. */
export function markedAnswer(reply: string): { text: string; isMarked: boolean } {
  const aloud = withoutThinking(reply)
  const json = answerInJson(aloud)
  if (json !== undefined) return { text: plainText(json), isMarked: true }

  const text = plainText(withBoxes(aloud)).replace(BETWEEN_RIVAL_BOXES, (_, word) =>
    word ? ` ${word} ` : ', ',
  )
  const boxes = [...text.matchAll(BOX)].map(({ 1: answer = '', index }) => ({ index, answer }))
  const final = lastOf([...boxes, ...afterLabels(text, FINAL_LABEL)])
  const marked = lastOf(afterLabels(final ?? text, LABEL)) ?? final
  return { text: marked ?? text, isMarked: marked !== undefined }
}
