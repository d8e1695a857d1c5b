import type { Problem, Source, Subset } from '#shared/nouns/dataset'
import type { CuePart, History, Span } from '#shared/nouns/history'
import type { Metric, PublishedScores } from '#shared/nouns/metric'
import type { Question } from '#shared/nouns/question'
import type { Input } from '#shared/nouns/run'
import type { Verdict } from '#shared/nouns/verdict'
import type { Candidate } from '../files/survey'
import type { ImageEncoding, VideoInfo } from '../media/sources'
import type { AskedQuestion, Context } from '../models/context'
import type { Message } from '../models/model'
import type { PaperTable } from './paper-table'
import type { ResultFiles } from './result-files'

/** A format with its protocol and metrics. Nothing outside this folder knows one benchmark from another. */
export interface Benchmark {
  id: string
  about: About
  /**
   * Picks this benchmark's datasets from the data files at or below the path that the researcher gave. It
   * throws a `UserError` only for a download that is surely its own and cannot be used as it is.
   */
  detect(files: Candidate[]): Found[]
  /** Runs off the main thread. Yields each history before the questions on it. */
  read(source: Source, log: ReadLog): Iterable<Entry>
  /** Files that `read` finds for itself, such as clips. Adding the dataset again notices any that came or went. */
  companionFiles?(source: Source): string[]
  /** Other folders to try a media file in, as relative paths to it. They depend only on its folder and extension. */
  mediaFallbacks?(path: string): string[]
  /** What to do about missing media, when the download itself shows the reason. */
  explainMissingMedia?(source: Source): string | undefined
  /** The digests that the publisher lists in the download; empty when that list was not downloaded. */
  checksums?(source: Source): Checksum[]
  /** By file name, for releases in JSON Lines: such a file that is cut between two lines shows no other sign of it. */
  releasedQuestions?: Record<string, number>
  /** The download withholds its answers, and `read` takes them from `Source.answersFile`. */
  takesAnswersFile?: boolean
  /** For a benchmark whose variants put the same questions over histories of different length. */
  historyLength?(variant: string): HistoryLength | null
  resultFiles?: ResultFiles
  protocol: Protocol
  scoring: Scoring
  /** The leaderboard's file, from every question of the dataset. `notes` say what had to be filled in. */
  submission?(answers: { question: Question; letter: string | null }[]): { content: string; notes: string[] }
}

export interface About {
  title: string
  summary: string
  downloadCommand: string
  /** Authors, paper and licence. */
  credit: string
  /** Plain words for facet values that are codes, by facet. */
  facetLabels?: Record<string, Record<string, string>>
}

export interface HistoryLength {
  /** As papers write it, such as `128K`. */
  label: string
  /** Greater for longer histories. */
  rank: number
}

export type Found = Omit<Source, 'benchmark' | 'answersFile'>

export interface Checksum {
  /** Relative to `Source.root`, which it never leaves. */
  path: string
  /** In lower-case hex. */
  sha256: string
}

export type Entry =
  | {
      history: History
      /** One for each session, equal only for equal ones. */
      digests?: string[]
      /** In place of the hash of its sessions, where their paths say only where the files happened to be found. */
      hash?: string
    }
  | {
      question: Question
      /** The record as it was written, less its history. */
      raw: unknown
      origin: Origin
    }
  | { subset: Subset }

export type Origin = Pick<Problem, 'file' | 'line'>

export interface ReadLog {
  problem(problem: Problem): void
  /** Bytes of `Source.files` that were just read. */
  progress(bytes: number): void
  /** Whether a session with this digest is stored. It may then come again without its words. */
  hasSession?(digest: string): boolean
}

export type Templates<Name extends string = string> = Record<Name, string>

export interface Protocol<Name extends string = string> {
  /** Our own wording, with `{{placeholders}}`. The judge's templates are here too. */
  templates: Templates<Name>
  /** The benchmark's own switches, by name. */
  options?: Record<string, ProtocolOption>
  /** Inputs that the benchmark defines, preferred first. The default is the first that the dataset can supply. */
  inputs: [Input, ...Input[]]
  /** Whether the evidence memory sends whole sessions, or only the rounds that hold evidence. */
  oracleScope: 'sessions' | 'rounds'
  /** The files do not list sessions in time order, and their dates sort as text. */
  hasUnorderedSessions?: boolean
  generation: { temperature: number; maxOutputTokens: number }
  imageEncoding(options: Record<string, string>): ImageEncoding
  /** Required of benchmarks with video. */
  frames?: FrameRule
  /** The tracks of cues that a run's settings ask for. No other cue is sent. */
  tracks?(settings: { input: Input; options: Record<string, string> }): TrackRule[]
  compose(prompt: Prompt<Name>): Message[]
}

export interface FrameRule {
  defaultCount: number
  /** Where no question may be put without frames: what to do when a history has none before the cut-off. */
  remedyForNoFootage?: string
  /** `clips` are the videos that the memory picked, oldest first. Frames after the cut-off are never sent. */
  pick(from: {
    clips: Clip[]
    count: number
    cutoffMs: number
    options: Record<string, string>
    /** The question's, where its kind decides the rule. */
    promptFields: Record<string, string>
  }): Promise<Frame[]>
}

export interface TrackRule {
  track: string
  /** A captioner writes captions only for a history that lacks such a track. */
  describesFootage?: boolean
  /** What to do when a history has no such track. */
  remedy: string
  /** `cues` are those that ended by the cut-off, oldest first. */
  pick(cues: CuePart[]): CuePart[]
}

/** A video, or a still, which ends when it starts. */
export interface Clip {
  /** On the history's clock. */
  startMs: number
  endMs?: number
  /** The stretches that the memory picked, when it shows nothing else of the clip. */
  spans?: Span[]
  /** Opens the file, so a rule over thousands of clips calls it sparingly. */
  probe(): Promise<VideoInfo>
}

export interface Frame {
  clip: Clip
  offsetMs: number
}

interface ProtocolOption {
  label: string
  /** Descriptions by value; the first is the default. */
  values: Record<string, string>
}

export interface Prompt<Name extends string = string> {
  question: AskedQuestion
  context: Context
  /** What a memory wrote in place of the history, such as a summary. It goes where the history would. */
  notes: string
  /** The dialogue so far, where questions depend on each other. */
  earlier: { question: AskedQuestion; reply: string }[]
  templates: Templates<Name>
  options: Record<string, string>
}

export interface Scoring {
  judge?: Judge
  /** Upstream's rule, bugs included. Null when it needs a judge's verdict and there is none. */
  readOfficially(answered: Answered): Reading | null
  /**
   * The benchmark's table, computed once for each of the two readings. `marks` are the questions to
   * report on; `markOf` also reaches the rest of the run, for metrics that follow dependencies.
   */
  tabulate(marks: Mark[], markOf: (questionId: string) => Mark | undefined): Metric[]
  /** Figures such as F1, which come from the text alone and never set an outcome. */
  textMetrics?(answered: Answered[]): Metric[]
  /** One question's share, from 0 to 1, of each of those figures that is a plain mean, by the figure's name. */
  textScores?: Record<string, (answered: Answered) => number>
  /** Upstream keeps a question that got no reply or no verdict in its denominators, as wrong. */
  countsFailuresAsWrong?: boolean
  /** The name of the metric that papers quote, where there is one. */
  headline: string | null
  /**
   * Required where the headline is neither the mean of the marks nor one of `textScores`, but an average of several
   * means: what a question adds to each, null where it does not count, or NaN where that is unknown. Intervals are
   * resampled from these.
   */
  headlineTerms?(mark: Mark, markOf: (questionId: string) => Mark | undefined): (number | null)[]
  /** How reports lay out the figures. Those that no table names are laid out by their groups. */
  paperTables?: PaperTable[]
  published?: PublishedScores[]
}

/** A question that has a key and got a reply. */
export interface Answered {
  question: KeyedQuestion
  reply: string
  outputTokens: number | null
  /** The latest judge's verdict. */
  judgement: Verdict | null
  options: Record<string, string>
}

export type KeyedQuestion = Question & { gold: NonNullable<Question['gold']> }

export interface Reading {
  /** Null when none could be read. */
  answer: string | null
  score: number
}

export type Mark = Reading & { question: KeyedQuestion }

export interface Judge<Name extends string = string> {
  /** Which questions the judge decides; all of them when absent. */
  appliesTo?(question: KeyedQuestion): boolean
  maxOutputTokens: number
  /** The request, or a score where the benchmark's rule settles it without a call. */
  prepare(
    answered: Pick<Answered, 'question' | 'reply' | 'options'>,
    templates: Templates<Name>,
  ): { messages: Message[] } | { score: number; rationale: string }
  /** From 0 to 1, or null when the judge's reply holds no clear verdict. It never guesses. */
  readScore(reply: string): number | null
}
