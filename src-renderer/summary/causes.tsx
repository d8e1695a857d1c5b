import { formatCount, plural } from '#shared/format'
import { CAUSES, type Cause } from '#shared/nouns/verdict'
import { Part } from '../figures/part'
import { runTone } from '../ui/badge'
import form from '../ui/form.module.css'
import type { Attached } from './attached'
import { Share } from './share'

export function Causes(run: Attached) {
  const causes = (Object.entries(run.summary.causes) as [Cause, number][]).sort(([, a], [, b]) => b - a)
  const { misses, known } = run.summary.knownCauses
  return (
    <Part
      title="Why it missed"
      of={run}
      aside={misses > 0 && <span className={form.note}>{plural(misses, 'miss', 'misses')}</span>}
    >
      {misses === 0 && <p className={form.note}>There is no miss to explain.</p>}
      {known < misses && <p className={form.note}>The cause is known for {formatCount(known)} of them.</p>}
      <div>
        {causes.map(([cause, count]) => (
          <Share
            key={cause}
            facet={run.facetOf('cause')}
            value={cause}
            count={count}
            total={misses}
            tone={runTone(run.position)}
            meaning={CAUSES[cause]}
          >
            {cause}
          </Share>
        ))}
      </div>
    </Part>
  )
}
