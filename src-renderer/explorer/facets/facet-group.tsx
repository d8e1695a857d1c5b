import { ChevronDown } from 'lucide-react'
import { formatCount } from '#shared/format'
import { PROBES } from '#shared/nouns/probe'
import { OBSERVATIONS } from '#shared/nouns/probe-finding'
import { CAUSES, OUTCOMES } from '#shared/nouns/verdict'
import { chosenValues, toggleFacetValue, withFacet } from '#shared/query/edit'
import { facetWords } from '#shared/query/facet-words'
import type { Matches } from '../../api/types'
import { navigate } from '../../state/location'
import { saveViewState, useViewState } from '../../state/view-state'
import { RunLetter } from '../../ui/badge'
import { Checkbox } from '../../ui/field'
import { OUTCOME_LOOKS } from '../../ui/outcome-badge'
import { useShortList } from '../../ui/use-short-list'
import styles from './facets.module.css'

/** For facets whose names are short to type, and say too little as headings. */
const HEADINGS = new Map([
  ['diff', 'Which is right'],
  ['run.tag', 'Error tag'],
  ['sessions-back', 'Evidence, sessions back'],
  ...Object.entries(PROBES).map(([probe, { title }]) => [`run.${probe}`, title] as const),
])

/** What a value of a run's facet means, for its tooltip. */
const MEANINGS = new Map<string, string>([
  ...OUTCOMES.map((outcome) => [`outcome ${outcome}`, OUTCOME_LOOKS[outcome].meaning] as const),
  ...Object.entries(CAUSES).map(([cause, meaning]) => [`cause ${cause}`, meaning] as const),
  ...Object.keys(PROBES).flatMap((probe) =>
    Object.entries(OBSERVATIONS).map(([value, meaning]) => [`${probe} ${value}`, meaning] as const),
  ),
])

export function FacetGroup({ facet, values, where }: Matches['facets'][number] & { where: string }) {
  const isFolded = useViewState((state) => state[`facet ${facet}`] === 'folded')

  const chosen = chosenValues(where, facet).map((value) => value.toLowerCase())
  const isChosen = (value: string) => chosen.includes(value.toLowerCase())
  const { listed, toggle } = useShortList(values, ({ value }) => isChosen(value))
  const largest = values.reduce((most, { count }) => Math.max(most, count), 1)
  const [, run, name = facet] = /^(run|a|b)\.([\w-]+)$/.exec(facet) ?? []

  return (
    <fieldset className={styles.group} aria-label={facet}>
      <div className={styles.header}>
        <button
          type="button"
          className={styles.fold}
          aria-expanded={!isFolded}
          onClick={() => saveViewState(`facet ${facet}`, isFolded ? 'open' : 'folded')}
        >
          {run && <RunLetter position={run === 'b' ? 1 : 0} />}
          <span className={styles.name}>{HEADINGS.get(run ? `run.${name}` : name) ?? headingOf(name)}</span>
          <ChevronDown size={12} />
        </button>
        {chosen.length > 0 && (
          <button
            type="button"
            className={styles.clear}
            aria-label={`Clear ${facet}`}
            onClick={() => navigate({ where: withFacet(where, facet, []) })}
          >
            Clear
          </button>
        )}
      </div>
      {!isFolded &&
        listed.map(({ value, label, count }) => (
          <Checkbox
            key={value}
            className={styles.value}
            data-empty={count === 0}
            title={[`${facet}:${value}`, label ?? MEANINGS.get(`${name} ${value}`) ?? []].flat().join('\n')}
            checked={isChosen(value)}
            onChange={() => navigate({ where: toggleFacetValue(where, facet, value) })}
          >
            <span className={styles.label}>{label ?? value}</span>
            <span className={styles.count}>{formatCount(count)}</span>
            <span className={styles.share} style={{ scale: `${count / largest} 1` }} />
          </Checkbox>
        ))}
      {!isFolded && toggle && <button type="button" className={styles.more} {...toggle} />}
    </fieldset>
  )
}

/** Another run's outcomes go under its name, which is kept as it is spelt. */
const headingOf = (name: string) =>
  name.endsWith('.outcome')
    ? name.replace(/\.outcome$/, '')
    : facetWords(name)
        .replaceAll(/[-_]/g, ' ')
        .replace(/^./, (first) => first.toUpperCase())
