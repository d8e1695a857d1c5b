import { unique } from '../collections'
import type { MemoryName } from './memory'

/** The memories' own prompts. They are edited, and recorded with a run, like a benchmark's. */
export const MEMORY_TEMPLATES = {
  'memory-notes': 'You cannot see the history itself. This is what you remember of it:\n\n{{notes}}',
  'memory-rewrite': `You keep a note on a long history, which you see one part at a time. Later you will answer questions about the history from the note alone, and you do not know which.

Your note so far:
{{note}}

The next part follows. Then write the whole note anew, in at most {{words}} words and in the history's language. Keep names, dates, numbers, what pictures and recordings show, and how things changed. Reply with the note and nothing else.`,
  'caption-picture':
    'Describe this picture for someone who cannot see it, in at most {{words}} words. Say who and what is in it, with colours, counts and positions, and copy any text that can be read. Give only what it shows, and no preamble.',
  'caption-audio':
    'Write down this recording for someone who cannot hear it, in at most {{words}} words. Give what is said, in its own language, then any other sounds. Give only what is heard, and no preamble.',
  'caption-clip':
    'These are {{count}} frames, in order, from {{seconds}} seconds of video. Describe it for someone who cannot see it, in at most {{words}} words: the place, who does what and in which order, the objects and where they end up, and any text that can be read. Give only what it shows, and no preamble.',
  'zoom-opening': `You will be asked the question below about a recording that runs from {{start}} to {{end}}. First you may look for the moments that answer it.

{{question}}

These frames are spread over the whole recording. Each follows its time.`,
  'zoom-request': `This is round {{round}} of {{rounds}}, and {{frames}} more frames can be shown in it. Do not answer the question yet. Say briefly what you need to see, then ask for up to {{windows}} time windows, each on its own line in this form:
{{example}}
The narrower a window, the closer its frames. If you have seen enough, write DONE on a line of its own.`,
  'zoom-unreadable': 'No time window could be read from your reply, so there are no new frames.',
}
export type MemoryTemplate = keyof typeof MEMORY_TEMPLATES

const TEMPLATES_OF: Partial<Record<MemoryName, MemoryTemplate[]>> = {
  summary: ['memory-rewrite', 'memory-notes'],
  zoom: ['zoom-opening', 'zoom-request', 'zoom-unreadable'],
}

const OF_CAPTIONER: MemoryTemplate[] = ['caption-picture', 'caption-audio', 'caption-clip']

export const memoryTemplatesOf = (memories: MemoryName[], hasCaptioner: boolean): MemoryTemplate[] =>
  unique([...memories.flatMap((memory) => TEMPLATES_OF[memory] ?? []), ...(hasCaptioner ? OF_CAPTIONER : [])])

/** The wording that a run recorded. */
export const wordingOf = (
  { memoryTemplates }: { memoryTemplates?: Record<string, string> },
  name: MemoryTemplate,
): string => memoryTemplates?.[name] ?? MEMORY_TEMPLATES[name]
