import { join } from 'node:path'
import { seededRandom } from '#main/basics/random'
import { openDatabase } from '#main/storage/sqlite'
import { writeJsonLines } from './json-lines'
import { memscope } from './measure'
import { prose } from './prose'

const QUESTIONS_PER_HISTORY = 50
const TURNS_PER_HISTORY = 20
const LETTERS = 'ABCD'
const PATTERN_RUN = 'pattern'

/** How many values each facet has. They are its name and a number, as in `topic:topic7`. */
const QUIZ_FACETS = { type: 8, topic: 40, level: 3, source: 12, language: 5, form: 4 }

export interface Quiz {
  name: string
  questions: number
  /** They are named after the dataset and numbered from 1. */
  runs: number
}

/** Adds a synthetic multiple-choice dataset to a workspace, with runs. Its files are written beside it. */
export async function addSyntheticQuiz(workspace: string, quiz: Quiz): Promise<void> {
  const { name, questions } = quiz
  const random = seededRandom(name)
  const save = (fileName: string, records: object[]) =>
    writeJsonLines(join(workspace, '..', `${fileName}.jsonl`), records)
  const histories = Array.from({ length: Math.ceil(questions / QUESTIONS_PER_HISTORY) }, (_, number) =>
    historyOf(number, random),
  )
  const asked = Array.from({ length: questions }, (_, number) => questionOf(number, random))
  await memscope(workspace, 'add', save(name, [...histories, ...asked]), '--name', name)
  // Every gold answer meets every reply once.
  const replies = asked
    .slice(0, LETTERS.length ** 2)
    .map(({ id }, number) => ({ id, reply: LETTERS.charAt(number / LETTERS.length) }))
  await memscope(
    workspace,
    'import',
    name,
    save(PATTERN_RUN, replies),
    '--name',
    PATTERN_RUN,
    '--only-answered',
  )
  fillRuns(workspace, quiz)
}

const historyOf = (number: number, random: () => number) => ({
  kind: 'history',
  id: `h${number}`,
  sessions: Array.from({ length: TURNS_PER_HISTORY }, (_, turn) => ({
    turns: [{ id: `t${turn}`, content: prose(2, random) }],
  })),
})

function questionOf(number: number, random: () => number) {
  const { type, ...facets } = Object.fromEntries(
    Object.entries(QUIZ_FACETS).map(([facet, values]) => [facet, `${facet}${Math.floor(random() * values)}`]),
  )
  return {
    kind: 'question',
    id: `q${number}`,
    history: `h${Math.floor(number / QUESTIONS_PER_HISTORY)}`,
    type,
    facets,
    text: `${prose(1, random)}?`,
    options: ['the red one', 'the green one', 'the blue one', 'the white one'],
    answer: LETTERS.charAt(number % LETTERS.length),
    evidence: [`t${number % TURNS_PER_HISTORY}`],
  }
}

/** Importing millions of replies would take many minutes, so each result is a copy of one of the pattern's. */
function fillRuns(workspace: string, { name, runs }: Quiz): void {
  const db = openDatabase(join(workspace, 'workspace.db'))
  const lookUp = (sql: string, parameter: string) => db.prepare(sql).pluck().get(parameter)
  const pattern = lookUp('SELECT id FROM runs WHERE name = ?', PATTERN_RUN)
  const indexFile = lookUp('SELECT index_file FROM datasets WHERE name = ?', name)
  db.prepare('ATTACH ? AS dataset').run(join(workspace, 'indexes', `${indexFile}`))
  db.exec(`
    PRAGMA foreign_keys = OFF;
    PRAGMA main.journal_mode = OFF;
    PRAGMA synchronous = OFF;
    CREATE TEMP TABLE asked AS
    SELECT id AS question_id, entry ->> 'questionHash' AS question_hash, entry ->> 'historyHash' AS history_hash,
      0 + substr(id, 2) AS number
    FROM dataset.questions ORDER BY id`)

  /** Copies rows of `table`, with the values that are given in place of theirs. */
  const copy = (table: string, given: Record<string, string>, from: string) => {
    const columns = db
      .prepare<[string], string>("SELECT name FROM pragma_table_info(?) WHERE name <> 'id'")
      .pluck()
      .all(table)
    const values = columns.map((column) => given[column] ?? `${table}.${column}`)
    return db.prepare(`INSERT INTO ${table} (${columns}) SELECT ${values} FROM ${from}`)
  }
  const copyRun = copy('runs', { name: '@name' }, 'runs WHERE id = @pattern')
  const own = {
    run_id: '@run',
    question_id: 'asked.question_id',
    question_hash: 'asked.question_hash',
    history_hash: 'asked.history_hash',
  }
  // Four draws in seven are the gold answer, and the rest any letter.
  const draw = '(number * (2 * @run + 7919) % 104729)'
  const reply = `iif(${draw} % 7 < 4, number, ${draw}) % ${LETTERS.length}`
  const model = `'q' || CAST(${reply} * ${LETTERS.length} + number % ${LETTERS.length} AS INTEGER)`
  const copyResults = ['predictions', 'verdicts', 'run_questions'].map((table) =>
    copy(table, own, `asked CROSS JOIN ${table} WHERE run_id = @pattern AND ${table}.question_id = ${model}`),
  )
  for (let number = 1; number <= runs; number++) {
    const run = copyRun.run({ name: `${name}-${number}`, pattern }).lastInsertRowid
    for (const statement of copyResults) statement.run({ run, pattern })
  }
  db.pragma('foreign_keys = ON')
  db.prepare('DELETE FROM runs WHERE id = ?').run(pattern)
  db.close()
}
