import { Plus } from 'lucide-react'
import { useState } from 'react'
import type { RegisteredAgent } from '#shared/nouns/agent'
import { useAgents } from '../models/agents'
import { Button } from '../ui/button'
import form from '../ui/form.module.css'
import { Notice } from '../ui/notice'
import { AgentDialog } from './agent-dialog'
import { AgentRow } from './agent-row'
import { Section } from './section'
import styles from './settings.module.css'

export function AgentSettings() {
  const { data, error } = useAgents()
  const [edited, setEdited] = useState<RegisteredAgent | 'new' | null>(null)
  return (
    <Section
      title="Agents"
      about="A memory system of your own, as a program that a run starts. It runs with your rights. Its command is kept outside the workspace, and runs and bundles hold only its name and version."
      actions={
        <Button icon={Plus} onClick={() => setEdited('new')}>
          Add an agent
        </Button>
      }
    >
      {error && <Notice tone="danger">{error.message}</Notice>}
      {!!data?.agents.length && (
        <ul className={styles.list} aria-label="Agents">
          {data.agents.map((agent) => (
            <AgentRow key={agent.name} agent={agent} onEdit={() => setEdited(agent)} />
          ))}
        </ul>
      )}
      {data && (
        <p className={form.note}>
          The Python helper, an example and the Mem0 adapter are in <code>{data.examplesDir}</code>.
        </p>
      )}
      {edited && <AgentDialog agent={edited === 'new' ? null : edited} onClose={() => setEdited(null)} />}
    </Section>
  )
}
