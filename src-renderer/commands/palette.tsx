import { Hash } from 'lucide-react'
import { useState } from 'react'
import { useQuestionIds } from '../api/library'
import { navigate, useLocation } from '../state/location'
import { Kbd } from '../ui/kbd'
import { type Choice, Picker } from '../ui/picker'
import { inGroupOrder } from './groups'
import { formatChord } from './keys'
import { ranked } from './rank'
import { useOfferedCommands } from './registry'

const MOST_QUESTIONS = 6

export function Palette({ onClose }: { onClose: () => void }) {
  const [search, setSearch] = useState('')
  const ids = useQuestionIds(useLocation(({ dataset }) => dataset))
  const commands = inGroupOrder(useOfferedCommands())
    .filter(({ isDisabled, isKeyOnly }) => !isDisabled && !isKeyOnly)
    .map((command) => ({ ...command, hint: command.keys?.[0] && <Kbd>{formatChord(command.keys[0])}</Kbd> }))
  const questions = ranked((search.trim() && ids) || [], search, String)
    .slice(0, MOST_QUESTIONS)
    .map((question) => ({
      group: 'Go to a question',
      title: question,
      icon: Hash,
      run: () => navigate({ screen: 'explore', tab: 'questions', question }),
    }))
  return (
    <Picker
      title="Commands"
      placeholder="A command, a dataset, a run, a subset or a question's id"
      search={search}
      onSearch={setSearch}
      choices={ranked<Choice>([...commands, ...questions], search, ({ title }) => title)}
      whenEmpty="Nothing here goes by that name."
      onClose={onClose}
    />
  )
}
