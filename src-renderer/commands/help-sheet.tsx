import { groupBy } from '#shared/collections'
import { Dialog } from '../ui/dialog'
import { Kbd } from '../ui/kbd'
import { inGroupOrder } from './groups'
import styles from './help-sheet.module.css'
import { formatChord } from './keys'
import { useOfferedCommands } from './registry'

export function HelpSheet({ onClose }: { onClose: () => void }) {
  const withKeys = inGroupOrder(useOfferedCommands()).filter(({ keys }) => keys?.length)
  return (
    <Dialog
      title="Keyboard shortcuts"
      description={`The keys of this screen. ${formatChord('Mod+k')} lists the commands that have none.`}
      width={1020}
      onClose={onClose}
    >
      <div className={styles.sheet}>
        {[...groupBy(withKeys, ({ group }) => group)].map(([group, commands]) => (
          <section key={group} className={styles.group}>
            <h3>{group}</h3>
            <dl>
              {commands.map(({ title, keys = [] }) => (
                <div key={title} className={styles.command}>
                  <dt>{title}</dt>
                  <dd>
                    {keys.map((chord) => (
                      <Kbd key={chord}>{formatChord(chord)}</Kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  )
}
