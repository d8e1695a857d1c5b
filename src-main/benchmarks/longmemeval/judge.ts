import { unique } from '#shared/collections'
import { withoutThinking } from '../../scoring/reader/text'
import type { Judge, KeyedQuestion } from '../benchmark'
import { fill, textMessage } from '../kit/compose'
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
    const conclusion = withoutThinking(reply.toLowerCase())
    const verdicts = unique([...conclusion.matchAll(VERDICT)].map(([, word]) => word))
    return verdicts.length === 1 ? Number(verdicts[0] === 'yes') : null
  },
}
