import { isObject, unique } from '#shared/collections'
import type { Source } from '#shared/nouns/dataset'
import type { History } from '#shared/nouns/history'
import type { Facets } from '#shared/nouns/question'
import type { Candidate } from '../../files/survey'
import type { Entry, Found, ReadLog } from '../benchmark'
import { datasetPerFile } from '../kit/downloads'
import { mediaPart } from '../kit/parts'
import { unknownFieldReporter, validRecords } from '../kit/records'
import type { Warn } from '../kit/warnings'
import { readEvidence } from './evidence'
import { type DialogueTurn, TURN_FIELDS, VIDEO_FIELDS, videoRecord } from './record'
import { companionFiles, doubtAbout, videoPath } from './videos'

export const detect = (files: Candidate[]): Found[] =>
  datasetPerFile(
    files.filter(({ firstRecord }) => 'video_name' in firstRecord && 'dialogue' in firstRecord),
    'annotations.jsonl',
  )

export function* read(source: Source, log: ReadLog): Generator<Entry> {
  const videos = companionFiles(source)
  const reportVideoFields = unknownFieldReporter(VIDEO_FIELDS, log)
  const reportTurnFields = unknownFieldReporter(TURN_FIELDS, log)
  const seen = new Set<string>()
  for (const { record, raw, origin } of validRecords(source.files[0] ?? '', videoRecord, log)) {
    const { video_id: videoId, video_name: videoName, dialogue } = record
    if (seen.has(videoId) || seen.has(videoPath(videoName))) {
      const message = `${videoId} was skipped: an earlier line has the same video_id or video_name. Keep one of them.`
      log.problem({ ...origin, severity: 'skipped', kind: 'duplicate-id', historyId: videoId, message })
      continue
    }
    seen.add(videoId).add(videoPath(videoName))
    reportVideoFields(raw, origin)
    const doubt = doubtAbout(videoName, videos)
    if (doubt) log.problem({ ...origin, severity: 'warning', historyId: videoId, ...doubt })
    yield { history: historyOf(videoId, videoName) }

    const { dialogue: rawDialogue, ...rawVideo } = raw
    const rawTurns = [rawDialogue].flat().filter(isObject)
    for (const [position, turn] of dialogue.entries()) {
      const id = `${videoId}/${turn.id}`
      const warn: Warn = (message, kind) =>
        log.problem({ ...origin, severity: 'warning', kind, questionId: id, message: `${id}: ${message}` })
      reportTurnFields(rawTurns[position] ?? {}, origin)
      yield {
        question: {
          id,
          historyId: videoId,
          dialogueId: videoId,
          text: turn.text,
          options: turn.options,
          gold: turn.gold,
          evidence: readEvidence(turn.evidence, warn),
          parents: turn.parents.map((parent) => ({ ...parent, id: `${videoId}/${parent.id}` })),
          facets: facetsOf(turn, dialogue),
        },
        raw: { ...rawVideo, ...rawTurns[position] },
        origin,
      }
    }
  }
}

const historyOf = (id: string, videoName: string): History => ({
  id,
  sessions: [{ turns: [{ role: 'user', startMs: 0, parts: [mediaPart('video', videoPath(videoName))] }] }],
})

/** `reach` is the paper's distance: how many turns back the earliest parent lies. */
function facetsOf(turn: DialogueTurn, dialogue: DialogueTurn[]): Facets {
  const earliest = dialogue.find(({ id }) => turn.parents.some((parent) => parent.id === id)) ?? turn
  return {
    type: turn.type,
    dependency: turn.parents.length ? unique(turn.parents.map(({ kind }) => kind)) : 'independent',
    reach: String(dialogue.indexOf(turn) - dialogue.indexOf(earliest)),
  }
}
