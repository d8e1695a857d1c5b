import { unique } from '#shared/collections'
import type { Answered, Judge, KeyedQuestion, Reading } from '../benchmark'
import { fill, textMessage } from '../kit/compose'
import { reread } from '../kit/reread'
import type { TemplateName } from './templates'

function ruleFor({ gold, facets }: KeyedQuestion): TemplateName {
  if (gold.isRefusal) return 'judge-unanswerable'
  if (gold.isRubric) return 'judge-preference'
  if (facets.type === 'temporal-reasoning') return 'judge-temporal'
  return facets.type === 'knowledge-update' ? 'judge-update' : 'judge-answer'
}

/** A yes or no that stands as a clause of its own, unlike those of "no doubt" or "yes or no". */
const VERDICT = /(?:^|[.:!?,])[\s*_"'`]*(yes|no)[*_"'`]*[ \t]*(?=$|[.,;:!–—]|- )/gim

export const judge: Judge<TemplateName> = {
  maxOutputTokens: 10,
  prepare({ question, reply }, templates) {
    const rule = templates[ruleFor(question)]
    const request = fill(templates.judge, {
      rule,
      question: question.text,
      gold: question.gold.answer,
      reply,
    })
    return { messages: [textMessage('user', request)] }
  },
  readScore(reply) {
    const conclusion = reply.toLowerCase().replace(/^.*<\/think>|<think>.*$/gs, '')
    const verdicts = unique([...conclusion.matchAll(VERDICT)].map(([, word]) => word))
    return verdicts.length === 1 ? Number(verdicts[0] === 'yes') : null
  },
}

/** Upstream looks for "yes" anywhere in the judge's reply, even inside a word. */
export const readOfficially = ({ reply, judgement }: Answered): Reading | null =>
  judgement && {
    answer: reply,
    score: reread(judgement, (text) => Number(text.toLowerCase().includes('yes'))),
  }
