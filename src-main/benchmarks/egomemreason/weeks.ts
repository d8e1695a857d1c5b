import { statSync } from 'node:fs'
import { groupBy } from '#shared/collections'
import { plural } from '#shared/format'
import type { Source } from '#shared/nouns/dataset'
import type { CuePart, History, MediaPart, Turn } from '#shared/nouns/history'
import type { ReadLog } from '../benchmark'
import { mediaPart } from '../kit/parts'
import { CLIP_MS, dayOf } from './clock'
import { readCaptions, readTranscript } from './cues'
import { type Download, surveyDownload } from './download'
import { readFrameIndex, type Still } from './frame-index'

type TimedTurn = Turn & { startMs: number; endMs: number }

const EGOLIFE_WEARERS = ['A1_JAKE', 'A2_ALICE', 'A3_TASHA', 'A4_LUCIA', 'A5_KATRINA', 'A6_SHURE']
/** The shortest day in EgoLife has 358. */
const FEWEST_CLIPS_A_DAY = 350

/** Reads each wearer's week from what was downloaded. No clip is opened. */
export class Weeks {
  private readonly download: Download
  private stills: Map<string, Still[]> | undefined

  constructor(
    private readonly source: Source,
    private readonly log: ReadLog,
  ) {
    this.download = surveyDownload(source)
    for (const { file } of this.download.unfinished)
      this.warn(file, 'It did not finish downloading, so it is left out. Download it again.')
  }

  /** Days up to `lastDayAsked` that look incomplete are reported. */
  read(wearer: string, lastDayAsked: number): History {
    const { transcripts, captions } = this.download
    const isTheirs = (file: { wearer: string }) => file.wearer === wearer
    const footage = this.clipTurns(wearer) ?? this.stillTurns(wearer)
    this.reportThinDays(wearer, footage, lastDayAsked)
    const cues = [
      ...transcripts.filter(isTheirs).flatMap((file) => readTranscript(file, this.log)),
      ...captions.filter(isTheirs).flatMap((file) => readCaptions(file, this.log)),
    ]
    const days = groupBy(withCues(footage, cues), ({ startMs }) => dayOf(startMs))
    return {
      id: wearer,
      sessions: [...days].map(([day, turns]) => ({ id: `DAY${day}`, date: `DAY${day}`, turns })),
    }
  }

  private clipTurns(wearer: string): TimedTurn[] | undefined {
    const clips = this.download.clips.filter((clip) => clip.wearer === wearer).sort(byStart)
    if (!clips.length) return undefined
    for (const { file } of clips.filter(({ file }) => !statSync(file, { throwIfNoEntry: false })?.size))
      this.warn(file, 'The clip is empty, so questions that need a frame of it will fail. Download it again.')
    for (const { file } of this.download.frameIndexes)
      this.warn(file, `The frame index is not used for ${wearer}, whose clips are there.`)
    return clips.map(({ path, startMs }, at) => ({
      role: 'user',
      startMs,
      endMs: Math.min(startMs + CLIP_MS, clips[at + 1]?.startMs ?? Infinity),
      parts: [mediaPart('video', path)],
    }))
  }

  /** The stills of each half-minute stand for its clip. */
  private stillTurns(wearer: string): TimedTurn[] {
    this.stills ??= readFrameIndex(this.download.frameIndexes, this.log)
    const stills = (this.stills.get(wearer) ?? []).sort((a, b) => a.atMs - b.atMs)
    return [...groupBy(stills, ({ atMs }) => Math.floor(atMs / CLIP_MS))].map(([slot, frames]) => ({
      role: 'user',
      startMs: slot * CLIP_MS,
      endMs: (slot + 1) * CLIP_MS,
      parts: frames.map(({ path, atMs }): MediaPart => ({ ...mediaPart('image', path), atMs })),
    }))
  }

  /** Frames are spread over what is there, so half a download would give a score that looks whole. */
  private reportThinDays(wearer: string, footage: TimedTurn[], lastDayAsked: number): void {
    const folder = this.source.mediaDir ?? this.source.root
    if (!footage.length) {
      this.warn(
        folder,
        `No video of ${wearer} was found. Add the dataset again with --media-dir, naming the EgoLife folder.`,
      )
      return
    }
    const byDay = groupBy(footage, ({ startMs }) => dayOf(startMs))
    const thin = Array.from({ length: lastDayAsked }, (_, at) => ({
      day: at + 1,
      clips: byDay.get(at + 1)?.length ?? 0,
    }))
      .filter(({ clips }) => clips < (EGOLIFE_WEARERS.includes(wearer) ? FEWEST_CLIPS_A_DAY : 1))
      .map(({ day, clips }) => `DAY${day} has ${plural(clips, 'clip')}`)
    if (thin.length)
      this.warn(
        folder,
        `The week of ${wearer} looks incomplete (${thin.join(', ')}), and models will see only what is there. Finish the download, then add the dataset again.`,
      )
  }

  private warn(file: string, message: string): void {
    this.log.problem({ file, severity: 'warning', message })
  }
}

const byStart = (a: { startMs: number }, b: { startMs: number }) => a.startMs - b.startMs

/** Puts each cue in the turn in which it starts. Where no footage covers it, it opens a turn of words alone. */
function withCues(footage: TimedTurn[], cues: CuePart[]): TimedTurn[] {
  const turns: TimedTurn[] = []
  let placed = 0
  const nextStartMs = () => footage[placed]?.startMs ?? Infinity
  for (const part of cues.sort((a, b) => byStart(a.cue, b.cue))) {
    const { startMs } = part.cue
    while (nextStartMs() <= startMs) turns.push(...footage.slice(placed, ++placed))
    const turn = turns.at(-1)
    if (turn && startMs < turn.endMs) turn.parts.push(part)
    else
      turns.push({ role: 'user', startMs, endMs: Math.min(startMs + CLIP_MS, nextStartMs()), parts: [part] })
  }
  return [...turns, ...footage.slice(placed)]
}
