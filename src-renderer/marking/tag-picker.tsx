import { Minus, Plus, Tag } from 'lucide-react'
import { useState } from 'react'
import { groupBy } from '#shared/collections'
import { plural } from '#shared/format'
import { MAX_NAME_LENGTH } from '#shared/nouns/review'
import { ranked } from '../commands/rank'
import { RunChoice } from '../review/run-choice'
import { AimChoice } from '../selection/aim-choice'
import { type Asking, aimedAt, stopAsking } from '../selection/asking'
import { among, type Target } from '../selection/targets'
import { type Choice, Picker } from '../ui/picker'
import type { TagSet } from './tag-sets'

interface TagPickerProps {
  sets: TagSet[]
  targets: Target[]
  asking: Asking
}

export function TagPicker({ sets, targets, asking }: TagPickerProps) {
  const [search, setSearch] = useState('')
  const questionIds = aimedAt(targets, asking)
  const under = (heading: string, choices: Choice[]) =>
    sets.length > 1 ? choices.map((choice) => ({ ...choice, group: heading })) : choices
  return (
    <Picker
      title="Tag"
      placeholder="Add or remove a tag"
      search={search}
      onSearch={(text) => setSearch(text.slice(0, MAX_NAME_LENGTH))}
      choices={[
        ...sets.flatMap((set) => under(set.heading, changesTo(set, questionIds, search))),
        ...under(
          'New',
          sets.flatMap((set) => additionTo(set, questionIds, search.trim())),
        ),
      ]}
      whenEmpty={questionIds.length ? 'Type a name to create the first tag.' : 'There is no question to tag.'}
      footer={
        <>
          <AimChoice targets={targets} asking={asking} />
          <RunChoice />
        </>
      }
      onClose={stopAsking}
    />
  )
}

function changesTo(
  { tags, taggings, takers, holder, setTag }: TagSet,
  aimed: string[],
  search: string,
): Choice[] {
  const questionIds = among(aimed, takers)
  const isAimedAt = new Set(questionIds)
  const held = groupBy(
    taggings.filter(({ questionId }) => isAimedAt.has(questionId)),
    ({ tag }) => tag,
  )
  return ranked(tags, search, ({ name }) => name).flatMap(({ name, description }) => {
    const holding = held.get(name)?.length ?? 0
    const choice = (isOn: boolean, touched: number): Choice | [] =>
      touched
        ? {
            title: `${isOn ? 'Add' : 'Remove'} “${name}”`,
            description,
            icon: isOn ? Tag : Minus,
            hint: `${isOn ? 'to' : 'from'} ${plural(touched, holder)}`,
            run: () => setTag(questionIds, name, isOn),
          }
        : []
    return [choice(true, questionIds.length - holding), choice(false, holding)].flat()
  })
}

function additionTo(
  { tags, takers, noun, holder, setTag }: TagSet,
  aimed: string[],
  typed: string,
): Choice[] {
  const questionIds = among(aimed, takers)
  // Queries ignore case, so two tags that differ only in it would be hard to tell apart.
  const exists = tags.some(({ name }) => name.toLowerCase() === typed.toLowerCase())
  if (!typed || exists || !questionIds.length) return []
  return [
    {
      title: `Add the new ${noun} “${typed}”`,
      icon: Plus,
      hint: `to ${plural(questionIds.length, holder)}`,
      run: () => setTag(questionIds, typed, true),
    },
  ]
}
