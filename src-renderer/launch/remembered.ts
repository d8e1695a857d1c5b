import { type Launch, launchRequest } from '#shared/nouns/run'
import { saveViewState, useViewState } from '../state/view-state'
import { type Draft, draftOf } from './draft'

/** Drafts that were closed without a launch. They stay in memory, since unchecked text could hold a key. */
export const unlaunched = new Map<number, Draft>()

const keyOf = (dataset: number) => `launch.${dataset}`
const LATEST = 'launch.latest'

/** Most settings belong to one benchmark, so only the models carry over to another dataset. */
export function rememberedDraft(dataset: number): Draft {
  return unlaunched.get(dataset) ?? draftOf(read(keyOf(dataset)) ?? { models: read(LATEST)?.models })
}

export function rememberLaunch(dataset: number, launch: Launch): void {
  const settings = JSON.stringify({
    ...launch,
    name: undefined,
    where: undefined,
    questionIds: undefined,
    pickedBy: undefined,
  })
  unlaunched.delete(dataset)
  saveViewState(keyOf(dataset), settings)
  saveViewState(LATEST, settings)
}

function read(key: string): Launch | undefined {
  const saved = useViewState.getState()[key]
  return saved ? launchRequest.safeParse(JSON.parse(saved)).data : undefined
}
