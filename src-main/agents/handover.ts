import { randomUUID } from 'node:crypto'
import { constants } from 'node:fs'
import { copyFile, link, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import type { Span } from '#shared/nouns/history'
import { cutExactly } from '../media/excerpts'
import type { MediaStore } from '../media/media-store'
import type { EncodedMedia, ImageSource } from '../media/sources'
import type { Ask, Part, Question, Session } from './protocol'

/** A file of the dataset. Its path can give evidence away, so no agent is told it. */
export type Original =
  | { kind: 'image'; source: ImageSource }
  | { kind: 'audio'; file: string }
  /** `window` counts from the start of the file, and nothing outside it may be seen. */
  | { kind: 'video'; file: string; window?: Span }

export const tempFolder = (): Promise<string> => mkdtemp(join(tmpdir(), 'memscope-agent-'))

/** Windows refuses while an agent has a file in it open. That must cost no reply, so the folder is then left behind. */
export const discardFolder = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {})

/** Puts media in a folder under random names. Pictures and sound are the bytes that a model would be sent. */
export class Handover {
  constructor(
    private readonly folder: string,
    private readonly media: MediaStore,
  ) {}

  async session(session: Session<Original>): Promise<Session> {
    const turns = await this.within(session.turns)
    return { ...session, turns: turns.filter(({ parts }) => parts.length) }
  }

  async ask({ question, earlier, prompt }: Ask<Original>): Promise<Ask> {
    const exchanges: Ask['earlier'] = []
    for (const { question, reply } of earlier)
      exchanges.push({ question: await this.question(question), reply })
    return { question: await this.question(question), earlier: exchanges, prompt: await this.within(prompt) }
  }

  private async question(question: Question<Original>): Promise<Question> {
    return {
      ...question,
      parts: await this.parts(question.parts),
      options: await this.within(question.options),
    }
  }

  private async within<Holder extends { parts: Part<Original>[] }>(holders: Holder[]) {
    const handed: (Omit<Holder, 'parts'> & { parts: Part[] })[] = []
    for (const holder of holders) handed.push({ ...holder, parts: await this.parts(holder.parts) })
    return handed
  }

  /** One at a time, so that nothing is still being written when a failure has the folder removed. */
  private async parts(parts: Part<Original>[]): Promise<Part[]> {
    const handed: Part[] = []
    for (const part of parts) {
      if ('text' in part) handed.push(part)
      else {
        const path = await this.file(part.path)
        if (path) handed.push({ ...part, path })
      }
    }
    return handed
  }

  private async file(original: Original): Promise<string | null> {
    if (original.kind === 'image') return this.written(await this.media.image(original.source))
    if (original.kind === 'audio') return this.written(await this.media.audio(original.file))
    return original.window ? this.excerpt(original.file, original.window) : this.linked(original.file)
  }

  private async written({ bytes, mimeType }: EncodedMedia): Promise<string> {
    const path = this.newPath(mimeType === 'audio/mpeg' ? '.mp3' : mimeType.replace(/.*\//, '.'))
    await writeFile(path, bytes)
    return path
  }

  /** A week of video is too much to copy where that can be avoided. A symbolic link would tell its target. */
  private async linked(file: string): Promise<string> {
    const path = this.newPath(extname(file).toLowerCase() || '.mp4')
    await link(file, path).catch(() => copyFile(file, path, constants.COPYFILE_FICLONE))
    return path
  }

  /** Null when the window holds no frame. */
  private async excerpt(file: string, { startMs, endMs }: Span): Promise<string | null> {
    const { durationMs, fps } = await this.media.probe(file)
    if (startMs === 0 && endMs >= durationMs) return this.linked(file)
    const held = { startMs, endMs: Math.min(endMs, durationMs) }
    if (held.endMs - startMs < 1000 / fps) return null
    const path = this.newPath('.mp4')
    await cutExactly(file, held, path)
    return path
  }

  private newPath(extension: string): string {
    return join(this.folder, randomUUID() + extension)
  }
}
