import { groupBy, unique } from '#shared/collections'
import { formatCount, plural } from '#shared/format'
import { OUTCOMES } from '#shared/nouns/verdict'
import { SHELLS } from '#shared/shell'
import type { Provenance } from '../provenance'
import { type Block, columnsOf, type Section, type Table, text } from '../report'

/** More runs than this side by side leave no room for their settings. */
const MOST_COLUMNS = 2

const WORDINGS = { MemScope: "MemScope's wording, not the authors'", researcher: 'worded by the researcher' }

export function reproductionSection(runs: Provenance[]): Section {
  return {
    title: 'How to reproduce it',
    blocks: [
      ...(runs.length > MOST_COLUMNS ? runs.map((run) => [run]) : [runs]).map(factsTable),
      ...runs.flatMap(({ run, commands }): Block[] => [
        {
          kind: 'listing',
          title: `The command for ${run}, in ${SHELLS[commands.shell].title}`,
          text: commands.run,
        },
        ...commands.notes.map((note) => text(note)),
      ]),
      { kind: 'listing', title: 'The command for this report', text: runs[0]?.commands.report ?? '' },
      ...runs.flatMap(rulings),
      ...prompts(runs),
      ...unique(runs.map(({ benchmark, credit }) => `${benchmark}: ${credit}`)).map((credit) => text(credit)),
    ],
  }
}

function factsTable(runs: Provenance[]): Table {
  const facts = runs.map(factsOf)
  return {
    kind: 'table',
    title: 'Data and settings',
    columns: columnsOf(['Run', ...runs.map(({ run }) => run)]),
    rows: unique(facts.flatMap(Object.keys)).map((name) => [name, ...facts.map((own) => own[name] ?? '–')]),
    notes: [],
  }
}

function factsOf(provenance: Provenance): Record<string, string> {
  const { fingerprint, denominators, overrides, overlay, version, date } = provenance
  const outcomes = OUTCOMES.filter((outcome) => denominators.outcomes[outcome])
  return {
    Dataset: `${provenance.dataset} (${provenance.benchmark}), ${plural(denominators.dataset, 'question')}`,
    'Dataset fingerprint': fingerprint.atRun,
    ...(fingerprint.atReport !== fingerprint.atRun && { 'Fingerprint now': fingerprint.atReport }),
    'Questions run': `${formatCount(denominators.run)}: ${provenance.selection}`,
    'Questions reported': `${formatCount(denominators.report)}${provenance.where && `: those that match ${provenance.where}`}`,
    'Digest of their ids': provenance.questionsDigest,
    Outcomes:
      outcomes.map((name) => `${formatCount(denominators.outcomes[name])} ${name}`).join(', ') || 'none',
    'Denominator of accuracy': formatCount(denominators.scored),
    ...provenance.settings,
    Judge: provenance.settings.Judge ?? 'none',
    Overrides: overrides.length ? formatCount(overrides.length) : 'none',
    'Gold overlay': overlay.length ? `${plural(overlay.length, 'amendment')}, scored apart` : 'none',
    'Run with': `MemScope ${version.atRun}, on ${date.ofRun}`,
    'Reported with': `MemScope ${version.atReport}, on ${date.ofReport}`,
  }
}

function rulings({ run, overrides, overlay }: Provenance): Block[] {
  const listings = {
    [`Overrides in ${run}`]: overrides.map(({ id, from, to }) => `${id}: ${from}, ruled ${to}`),
    [`Gold overlay on ${run}`]: overlay.map(
      ({ questionId, gold, reason }) =>
        `${questionId}: ${gold ? `corrected to ${gold.answer}` : 'excluded'} (${reason})`,
    ),
  }
  return Object.entries(listings).flatMap(([title, lines]) =>
    lines.length ? { kind: 'listing', title, text: lines.join('\n') } : [],
  )
}

/** A prompt that several runs share is printed once. */
function prompts(runs: Provenance[]): Block[] {
  const uses = runs.flatMap(({ run, prompts }) => prompts.map((prompt) => ({ run, prompt })))
  return [...groupBy(uses, ({ prompt }) => JSON.stringify(prompt)).values()].flatMap((same) => {
    const prompt = same[0]?.prompt
    if (!prompt) return []
    const users = same.length < runs.length ? ` of ${same.map(({ run }) => run).join(', ')}` : ''
    const title = `Prompt "${prompt.name}"${users}: ${WORDINGS[prompt.wording]}`
    return { kind: 'listing', title, text: prompt.text }
  })
}
