import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Entry } from '#main/benchmarks/benchmark'
import { benchmarkById } from '#main/benchmarks/registry'
import { detect } from '#main/library/detect'
import { mediaLocator } from '#main/library/locate-media'
import type { Problem, Source } from '#shared/nouns/dataset'
import { tempFolder } from './files'
import { lockerHistory, lockerQuestion } from './quiz'

// A small synthetic download of every benchmark: the demo's where there is one.

const DEMO = join(__dirname, '..', 'resources', 'demo')
const ANSWERS = ['red', '42', '风筝']

const scenario = (name: string) => ({
  character_profile: { name },
  multi_session_dialogues: ['D1', 'D2'].map((id) => ({
    session_id: id,
    date: null,
    dialogues: [{ round: `${id}:1`, user: 'Look.', assistant: '7', input_image: [`../image/${name}/1.jpg`] }],
  })),
  'human-annotated QAs': ANSWERS.map((answer) => ({
    point: 'FR',
    question: 'What?',
    answer,
    clue: ['D1:1'],
  })),
})

const WRITTEN: Record<string, Record<string, unknown>> = {
  'mem-gallery': {
    'dialog/Pets.json': scenario('Pets'),
    'dialog/Trips.json': scenario('Trips'),
    'image/Pets/1.jpg': 'pets',
    'image/Trips/1.jpg': 'trips',
  },
  longmemeval: {
    'longmemeval_s.json': ANSWERS.map((answer, at) => ({
      question_id: `${at}`,
      question_type: 'multi-session',
      question: 'What?',
      answer,
      question_date: '2023/05/20',
      haystack_dates: ['2023/05/01'],
      haystack_session_ids: ['1'],
      haystack_sessions: [[{ role: 'user', content: answer, has_answer: true }]],
      answer_session_ids: ['1'],
    })),
  },
  locomo: {
    'locomo10.json': ['1', '2'].map((id) => ({
      sample_id: id,
      conversation: {
        speaker_a: 'Ana',
        speaker_b: 'Ben',
        session_1: [{ speaker: 'Ana', dia_id: 'D1:1', text: '42', blip_caption: null }],
        session_1_date_time: '1:56 pm on 8 May, 2023',
      },
      qa: ANSWERS.map((answer) => ({ question: 'What?', answer, category: '4', evidence: ['D1:1'] })),
    })),
  },
  custom: {
    'quiz.jsonl': [
      lockerHistory('1', [0, 1]),
      lockerQuestion(0, '1', { media: [{ image: 'pictures/kite.png' }], lure: null }),
      lockerQuestion(1, '1', { options: ['7000', '7001'], answer: 'B' }),
    ],
    'pictures/kite.png': 'kite',
  },
}

/** The files of records that each reader goes through, the questions first. */
export const RECORD_FILES: Record<string, string[]> = {
  memlens: ['dataset_32k.json'],
  'cue-mem': ['data/dialog/base/history_with_qa_p0.json'],
  m3eval: ['questions/non_nback/memory_interference.json', 'n-back/nback_test_scene.json'],
  egomemreason: ['annotations_public.jsonl', 'captions/A1_MIRA/A1_MIRA_3min.json'],
  videomembench: ['data/annotations.jsonl'],
  'mem-gallery': ['dialog/Pets.json'],
  longmemeval: ['longmemeval_s.json'],
  locomo: ['locomo10.json'],
  custom: ['quiz.jsonl'],
}

/** A copy that the test may change. */
export function downloadOf(benchmark: string, folder = tempFolder()): string {
  const demo = join(DEMO, benchmark)
  cpSync(existsSync(demo) ? demo : tempFolder(WRITTEN[benchmark]), folder, { recursive: true })
  return folder
}

/** The records of a file, or its lone object. */
export function contentOf(file: string): unknown {
  const text = readFileSync(file, 'utf8').trim()
  return JSON.parse(file.endsWith('.jsonl') && text[0] === '{' ? `[${text.replaceAll('\n', ',')}]` : text)
}

/** All that adding a download would index and report. Equal `content` has an equal fingerprint. */
export function readDownload(path: string, more: Partial<Source> = {}) {
  const { sources, unreadable } = detect({ path })
  const problems: Problem[] = []
  const log = { problem: (problem: Problem) => problems.push(problem), progress() {} }
  const source = { ...sources[0], ...more }
  const entries: Entry[] = [...benchmarkById(source.benchmark).read(source, log)]
  const histories = entries.flatMap((entry) => ('history' in entry ? entry.history : []))
  const questions = entries.flatMap((entry) => ('question' in entry ? entry.question : []))
  const content = JSON.stringify({ histories, questions })
  const paths = new Set(Array.from(content.matchAll(/"path":"([^"]+)"/g), ([, path]) => path))
  return {
    sources,
    unreadable,
    problems,
    histories,
    questions,
    content,
    /** The content of each media file; null for a missing one. */
    media: () => [...paths].map(mediaLocator(source)).map((file) => file && readFileSync(file, 'base64')),
  }
}
