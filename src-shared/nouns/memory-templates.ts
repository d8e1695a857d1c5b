import { unique } from '../collections'
import type { MemoryName } from './memory'

/** The memories' own prompts. They are edited, and recorded with a run, like a benchmark's. */
export const MEMORY_TEMPLATES = {
  'memory-notes': 'You cannot see the history itself. This is what you remember of it:\n\n{{notes}}',
  'memory-rewrite': `You keep a note on a long history, which you see one part at a time. Later you will answer questions about the history from the note alone, and you do not know which.

Your note so far:
{{note}}

The next part follows. Then write the whole note anew, in at most {{words}} words and in the history's language. Keep names, dates, numbers, what pictures and recordings show, and how things changed. Reply with the note and nothing else.`,
}
export type MemoryTemplate = keyof typeof MEMORY_TEMPLATES

const TEMPLATES_OF: Partial<Record<MemoryName, MemoryTemplate[]>> = {
  summary: ['memory-rewrite', 'memory-notes'],
}

export const memoryTemplatesOf = (memories: MemoryName[]): MemoryTemplate[] =>
  unique(memories.flatMap((memory) => TEMPLATES_OF[memory] ?? []))

/** The wording that a run recorded. */
export const wordingOf = (
  { memoryTemplates }: { memoryTemplates?: Record<string, string> },
  name: MemoryTemplate,
): string => memoryTemplates?.[name] ?? MEMORY_TEMPLATES[name]
