import type { Check, Health } from '#shared/nouns/checkup'

export type Finding = Pick<Check, 'state' | 'summary'> & Partial<Pick<Check, 'details' | 'facts'>>

export const worstOf = (states: Health[]): Health =>
  states.includes('fault') ? 'fault' : states.includes('warning') ? 'warning' : 'ok'
