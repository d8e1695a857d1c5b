import { keysOf } from '#shared/collections'
import { MEMORIES, type MemoryName } from '#shared/nouns/memory'
import { Checkbox } from '../ui/field'
import form from '../ui/form.module.css'
import { useForm } from './form'
import styles from './launch-dialog.module.css'
import { MemorySettings } from './memory-settings'

export function Memories() {
  const { draft, choices, change } = useForm()
  const names = keysOf(MEMORIES)
  const whyNot: Partial<Record<MemoryName, string | false>> = {
    evidence: !choices.hasEvidence && 'Needs known evidence',
    captions: !choices.hasMedia && 'Needs media',
    zoom: !choices.hasVideo && 'Needs video',
  }
  const isChosen = (name: MemoryName) => draft.memories.includes(name)
  return (
    <section className={form.stack}>
      <h3>Memories</h3>
      <div className={styles.memories}>
        {names.map((name) => (
          <Checkbox
            key={name}
            checked={isChosen(name)}
            disabled={!!whyNot[name] && !isChosen(name)}
            onChange={(isOn) =>
              change({ memories: names.filter((other) => (other === name ? isOn : isChosen(other))) })
            }
          >
            {name}
            <span className={form.note}>{whyNot[name] || MEMORIES[name]}</span>
          </Checkbox>
        ))}
      </div>
      <MemorySettings />
    </section>
  )
}
