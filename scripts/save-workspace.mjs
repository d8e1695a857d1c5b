import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join, relative, sep } from 'node:path'
import { zipSync } from 'fflate'
import { needsOlderSqlite, OLDER_SQLITE } from './steps/install.mjs'

// Saves a workspace as a test fixture, with a bundle of each run and the figures that its own release reports.
// FOLDER holds `workspace/` and `downloads/`. CLI is the command line of the release that made them.
const [folder, out, cli = 'out/main/cli.js'] = process.argv.slice(2)
if (!folder || !out) throw new Error('Usage: node scripts/save-workspace.mjs FOLDER OUT.zip [CLI]')

/** What a researcher would quote or lose. Wording is left out, since a later release may improve it. */
const FIGURES = [
  ...[
    'total',
    'counts',
    'accuracy',
    'isComplete',
    'metrics',
    'usage',
    'external',
    'retrieval',
    'evidenceRecall',
  ],
  ...['id', 'outcome', 'reply', 'answer', 'cause', 'score', 'isStale', 'coverage'],
  ...['scorerOutcome', 'override', 'errorTags', 'note', 'overlay'],
  ...['probe', 'recovered', 'broken', 'guessable'],
]

const original = realpathSync(folder)
const copy = mkdtempSync(join(tmpdir(), 'memscope-'))
try {
  for (const part of ['workspace', 'downloads'])
    cpSync(join(original, part), join(copy, part), { recursive: true })
  // A later release may choose a better statistical test, but never other counts.
  const recorded = JSON.stringify(figures(), (name, value) => (name === 'pValue' ? undefined : value))
  writeFileSync(join(copy, 'figures.json'), recorded)
  for (const part of ['logs', 'locks', 'cache'])
    rmSync(join(copy, 'workspace', part), { recursive: true, force: true })
  const indexes = readdirSync(join(copy, 'workspace', 'indexes')).map((name) => join('indexes', name))
  for (const file of ['workspace.db', ...indexes]) replaceInDatabase(file, original, '/synthetic')
  writeFileSync(out, zipSync(filesIn(copy), { level: 9 }))
} finally {
  rmSync(copy, { recursive: true })
}

/** @param {string[]} args */
function memscope(...args) {
  const command = [cli, ...args, '--json', '--workspace', join(copy, 'workspace')]
  return JSON.parse(spawnSync(process.execPath, command, { encoding: 'utf8' }).stdout)
}

function figures() {
  /** @type {{ name: string }[]} */
  const datasets = memscope('datasets')
  /** @type {{ name: string, dataset: string }[]} */
  const runs = memscope('runs')
  return {
    datasets: datasets.map(({ name }) => ({ name, questions: memscope('questions', name) })),
    selections: selections(),
    runs: runs.map(({ name, dataset }, position) => {
      const bundle = `bundles/${position + 1}.jsonl`
      const { error } = memscope('export', name, '--format', 'bundle', '--out', join(copy, bundle))
      const { rows, overlay, probes, ...results } = memscope('results', name)
      return {
        name,
        dataset,
        bundle: error ? null : bundle,
        results: {
          ...figuresOf(results),
          ...(overlay && { overlay: figuresOf(overlay) }),
          probes: probes?.map(figuresOf),
          rows: rows.map(figuresOf),
        },
      }
    }),
  }
}

/** @param {object} record */
function figuresOf(record) {
  return Object.fromEntries(Object.entries(record).filter(([name]) => FIGURES.includes(name)))
}

/** The questions of each tag and each saved subset. */
function selections() {
  const db = openDatabase('workspace.db')
  const queries = db.prepare(
    `SELECT datasets.name, query FROM datasets JOIN (
       SELECT dataset_id, 'tag:' || tag AS query FROM tags UNION SELECT dataset_id, 'subset:' || name FROM subsets
     ) ON dataset_id = id`,
  )
  const rows = /** @type {[string, string][]} */ (queries.raw().all())
  db.close()
  return rows.map(([dataset, where]) => ({
    dataset,
    where,
    questions: memscope('questions', dataset, '--where', where).map(figuresOf),
  }))
}

/** @param {string} file */
function openDatabase(file) {
  /** @type {typeof import('better-sqlite3')} */
  const Sqlite = createRequire(import.meta.url)(needsOlderSqlite ? OLDER_SQLITE : 'better-sqlite3')
  return new Sqlite(join(copy, 'workspace', file))
}

/** @param {string} file @param {string} from @param {string} to */
function replaceInDatabase(file, from, to) {
  const db = openDatabase(file)
  const texts = db.prepare(
    `SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.type = 'TEXT'`,
  )
  for (const [table, column] of /** @type {string[][]} */ (texts.raw().all())) {
    db.prepare(
      `UPDATE "${table}" SET "${column}" = replace("${column}", @from, @to) WHERE instr("${column}", @from)`,
    ).run({ from, to })
  }
  db.exec('VACUUM')
  db.close()
}

/** @param {string} root */
function filesIn(root) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  return Object.fromEntries(
    files.map(({ parentPath, name }) => {
      const path = relative(root, join(parentPath, name))
      const bytes = readFileSync(join(root, path))
      if (bytes.includes(original))
        throw new Error(`${path} names ${original}. Make the workspace without it.`)
      return [path.replaceAll(sep, '/'), bytes]
    }),
  )
}
