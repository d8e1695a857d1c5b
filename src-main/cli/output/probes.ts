import { PROBES } from '#shared/nouns/probe'
import { describeFinding, type ProbeFinding } from '#shared/nouns/probe-finding'
import { columns } from './layout'

export const describeProbes = (findings: ProbeFinding[]): string =>
  columns(
    findings.flatMap((finding) => {
      const [first = 'Nothing is scored yet.', ...others] = describeFinding(finding)
      return [[PROBES[finding.probe].title, first], ...others.map((sentence) => ['', sentence])]
    }),
    400,
  )
