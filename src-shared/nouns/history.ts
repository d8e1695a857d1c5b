export const MEDIA_KINDS = ['image', 'audio', 'video'] as const
export type MediaKind = (typeof MEDIA_KINDS)[number]

export const MEDIA_NAMES: Record<MediaKind, string> = { image: 'picture', audio: 'recording', video: 'video' }

export interface TextPart {
  kind: 'text'
  text: string
  cue?: Cue
}

/** On the history's clock. */
export interface Span {
  startMs: number
  endMs: number
}

export type TimedText = Span & { text: string }

/** Places a line of a transcript, or a caption, that runs alongside a recording. */
interface Cue extends Span {
  /** Such as `transcript`. */
  track: string
}

export interface MediaPart {
  kind: MediaKind
  /** Opaque, and the only name by which media is served. */
  id: string
  /** Relative to the dataset's media folders. Paths can give evidence away, so no model ever sees one. */
  path: string
  /** The dataset's description of a picture or clip, or its transcript of a recording. */
  caption?: string
  /** Descriptions of a recording, stretch by stretch. */
  timedCaptions?: TimedText[]
  /** The model that wrote its captions, in a run that has a captioner. The dataset's own have none. */
  captionedBy?: string
  /** A name that questions use, such as `D1:IMG_001`. Unlike the path, it may be shown to a model. */
  label?: string
  /** Where the picture first came from. Fetched only when the researcher asks to see it, never for a model. */
  sourceUrl?: string
  /** Makes a picture a still from a recording, taken at this time on the history's clock. */
  atMs?: number
}

export type Part = TextPart | MediaPart

export interface Turn {
  /** People talking to each other, and recorded clips, are all `user`. */
  role: 'user' | 'assistant'
  speaker?: string
  /** The benchmark's name for the turn or its round, such as `D1:3`. */
  id?: string
  /** On the history's clock, in timed histories such as video. */
  startMs?: number
  endMs?: number
  parts: Part[]
}

export interface Session {
  /** The benchmark's id. It may repeat and may give evidence away, so sessions are known by position. */
  id?: string
  /** As the benchmark writes it. */
  date?: string
  /** Authoring notes that give answers away: for the researcher and oracle runs only. */
  notes?: Record<string, string>
  turns: Turn[]
}

export interface History {
  id: string
  title?: string
  sessions: Session[]
}

export const isMedia = (part: Part): part is MediaPart => part.kind !== 'text'

export const isStill = (part: Part): part is MediaPart & { atMs: number } => 'atMs' in part

/** Video, and stills from it: what a benchmark's frame rule samples. */
export const isFootage = (part: Part): boolean => part.kind === 'video' || isStill(part)

export type CuePart = TextPart & { cue: Cue }

export const isCue = (part: Part): part is CuePart => part.kind === 'text' && part.cue !== undefined

/** Spans that only touch do not overlap. What has no time overlaps everything. */
export const overlaps = (span: Span, { startMs = -Infinity, endMs = Infinity }: Partial<Span>): boolean =>
  span.startMs < endMs && startMs < span.endMs

export const speakerOf = ({ speaker, role }: Pick<Turn, 'speaker' | 'role'>): string =>
  speaker ?? (role === 'user' ? 'User' : 'Assistant')

export const partText = (part: Part): string => (part.kind === 'text' ? part.text : (part.caption ?? ''))

/** A turn as plain text, with captions standing in for its media. */
export const turnText = (turn: Turn): string => turn.parts.map(partText).filter(Boolean).join('\n')

/** When a part is said or seen, on the history's clock. */
export function momentOf({ parts, startMs }: Turn, position: number): number | undefined {
  const part = parts[position]
  return (part?.kind === 'text' ? part.cue?.startMs : part?.atMs) ?? startMs
}

/** A `sourceUrl` that holds the picture itself. */
export const isEmbedded = (sourceUrl: string): boolean => sourceUrl.startsWith('data:')

/** Who would be contacted for a `sourceUrl`. */
export const sourceHost = (sourceUrl: string): string | undefined =>
  /^https?:\/\/(?:[^/\\?#]*@)?([^/\\?#\s]+)(?:[/\\?#]|$)/i.exec(sourceUrl)?.[1]?.toLowerCase()
