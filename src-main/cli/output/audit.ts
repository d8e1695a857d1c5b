import { formatCount, plural } from '#shared/format'
import { describeFileCheck } from '#shared/nouns/file-check'
import { AUDIT_FACET, type Case, CHECKS, type Finding } from '#shared/nouns/finding'
import type { Audit } from '../../audit/audit'
import { paragraphs } from './layout'

const MAX_CASES_PRINTED = 20

export const describeAudit = ({ findings, passed, advice, fileCheck }: Audit): string =>
  paragraphs(
    ...findings.map(describeFinding),
    advice,
    ['Passed:', ...passed.map((check) => CHECKS[check].passed)].join('\n  '),
    fileCheck
      ? `Files were checked at ${fileCheck.checkedAt}. ${describeFileCheck(fileCheck)}`
      : 'No file was opened. Add --files to look for broken media, stubs and checksum mismatches.',
  )

function describeFinding({ check, cases, questionIds }: Finding): string {
  const reach = questionIds.length
    ? `, bearing on ${plural(questionIds.length, 'question')} (--where ${AUDIT_FACET}:${check})`
    : ''
  const unlisted = cases.length - MAX_CASES_PRINTED
  return [
    `${CHECKS[check].title}: ${formatCount(cases.length)}${reach}`,
    ...cases.slice(0, MAX_CASES_PRINTED).map(describeCase),
    ...(unlisted > 0 ? [`and ${formatCount(unlisted)} more, which --json lists`] : []),
  ].join('\n  ')
}

function describeCase({ file, line, questionId, message }: Case): string {
  const place = [file, line && `line ${line}`, questionId && `question ${questionId}`]
    .filter(Boolean)
    .join(', ')
  return [place, message].filter(Boolean).join(': ')
}
