import { execSync } from 'node:child_process'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { launchFrom, withLaunchOptions } from '#main/cli/options/launch'
import { createProgram } from '#main/cli/program'
import { SYSTEM_SHELL } from '#main/installation/system-shell'
import { planLaunch } from '#main/runs/plan'
import { tempFolder } from '#test/files'
import { LEXICAL, workspaceWith } from '#test/workspace'
import { type Launch, type LaunchRequest, launchRequest } from './nouns/run'
import { type RunCommand, runCommand } from './run-command'
import { SHELLS } from './shell'

const IDS = ['q1', 'a,b', `it's "odd" $(id)`, '问题/4', 'Q1']
const SERVED = { provider: 'compatible', name: 'org/model-7b', baseUrl: 'http://127.0.0.1:8000/v1' } as const

/** A batch file like the installed one, which prints its arguments. */
const WINDOWS_COMMAND = {
  'print.cjs': 'console.log(JSON.stringify(process.argv.slice(2)))',
  'memscope.cmd': `@"${process.execPath}" print.cjs %*`,
}

/** The arguments that the system's own shell makes of each command. */
function argumentsOf(text: string): string[][] {
  if (SYSTEM_SHELL === 'cmd') return text.split('\n').map((line) => JSON.parse(execSync(line).toString()))
  const printed = execSync(`memscope() { printf '%s\\0' "$@" END; }\n${text}`).toString()
  return printed
    .split('END\0')
    .slice(0, -1)
    .map((words) => words.split('\0').slice(0, -1))
}

/** A real shell splits the text, in a folder that holds its files, and the real options read the words. */
function readBack({ text, files }: RunCommand): Launch[] {
  const before = process.cwd()
  process.chdir(tempFolder({ ...files, ...WINDOWS_COMMAND }))
  onTestFinished(() => process.chdir(before))
  return argumentsOf(text).map((words) => {
    const program = createProgram()
    const run = withLaunchOptions(program.command('run').argument('<dataset>')).action(() => {})
    program.parse(words, { from: 'user' })
    return launchFrom(run.processedArgs[0], run.opts())
  })
}

async function plansOf(request: Omit<LaunchRequest, 'dataset'>) {
  const lines = [
    { kind: 'history', id: 'h', sessions: [{ turns: [{ content: 'My kite is red.' }] }] },
    ...IDS.map((id, at) => ({
      kind: 'question',
      id,
      history: 'h',
      type: at % 2 ? 'two words' : 'visual',
      text: 'What colour is my kite?',
      answer: 'red',
    })),
  ]
  const folder = tempFolder({ 'kites.jsonl': lines.map((line) => JSON.stringify(line)).join('\n') })
  const { workspace, dataset } = await workspaceWith(join(folder, 'kites.jsonl'))
  const launch = launchRequest.parse({ dataset, ...request })
  const runsOf = (planned: Launch) => {
    const { runs, roles } = planLaunch(workspace, planned)
    return runs.map((run) => ({ ...run, config: { ...run.config, selection: [...roles] } }))
  }
  const command = runCommand(SYSTEM_SHELL, launch)
  return { command, wanted: runsOf(launch), got: readBack(command).flatMap(runsOf) }
}

test('a plain launch is a short line', () => {
  expect(
    runCommand('posix', launchRequest.parse({ dataset: 'kites', models: [LEXICAL] }), '/data/my work'),
  ).toEqual({
    text: "memscope run kites --model baseline/lexical --memory full --workspace '/data/my work'",
    files: {},
    notes: [],
  })
})

test('for Command Prompt, quotes are doubled, no variable is expanded and a line break is owned up to', () => {
  const launch = { dataset: 'kites', models: [LEXICAL], name: '50%PATH%', where: 'type:"a b"\ntokens>3' }
  expect(runCommand('cmd', launchRequest.parse(launch), 'C:\\my work\\')).toMatchObject({
    text: String.raw`memscope run kites --model baseline/lexical --name "50%%cd:~,%PATH%%cd:~,%" --where "type:""a b"" tokens>3" --memory full --workspace "C:\my work\\"`,
    notes: [expect.stringContaining('line break')],
  })
})

test('the command line reads every setting back', () => {
  const launch = launchRequest.parse({
    dataset: 'kites',
    name: 'trial',
    models: [
      {
        ...SERVED,
        temperature: 0,
        maxOutputTokens: 64,
        seed: -3,
        thinking: 'off',
        audioForm: 'audio_url',
        extraBody: { top_p: 0.9, stop: ["'", '\n'] },
        price: { input: 0.15, output: 0 },
      },
    ],
    memories: ['recent', 'none'],
    repeats: 3,
    judge: { ...SERVED, name: 'judge', maxOutputTokens: 900, price: { input: 1, output: 2 } },
    where: '-type:"two words" OR kite',
    sample: { size: 3, seed: 7, by: 'level' },
    limit: 2,
    shard: { index: 1, count: 2 },
    topK: 4,
    retrieveBy: 'session',
    embedder: { ...SERVED, name: 'vectors', price: { input: 0.02, output: 0 } },
    summariser: { ...SERVED, name: 'writer', maxOutputTokens: 300, price: { input: 1, output: 2 } },
    chunkTokens: 2000,
    zoomRounds: 2,
    agent: 'mine',
    agentParameters: { filter: 'a=b, c' },
    captioner: { ...SERVED, name: 'eyes', maxOutputTokens: 200, price: { input: 1, output: 2 } },
    captionSeconds: 10,
    captionFrames: 4,
    contextTokens: 8000,
    input: 'captions',
    frames: 8,
    whenUnfit: 'trim',
    oracleHistory: true,
    options: { style: 'a=b' },
    templates: { question: 'Tell me:\n{{question}}\n' },
    concurrency: 2,
    judgeConcurrency: 1,
    maxCostUsd: 0.5,
    skipCache: true,
  } satisfies Required<Omit<LaunchRequest, 'questionIds' | 'pickedBy'>>)
  // A setting that is added to launches must be added here, and so to the command.
  expect([...Object.keys(launch), 'questionIds', 'pickedBy'].sort()).toEqual(
    Object.keys(launchRequest.shape).sort(),
  )

  const command = runCommand(SYSTEM_SHELL, launch)
  expect(readBack(command)).toEqual([launch])
  expect(command.notes).toEqual([expect.stringContaining('"question" from question.txt')])
})

test('any text stays one inert word', () => {
  const lineBreak = SHELLS[SYSTEM_SHELL].holdsLineBreaks ? '\n' : ''
  const unit = fc.constantFrom(...`-'"\`$\\;&|<>(){}*?~#!%^, =é记a${lineBreak}`, '%PATH%')
  const text = fc.string({ unit, minLength: 1 })
  fc.assert(
    fc.property(text, text, (dataset, name) => {
      const launch = launchRequest.parse({ dataset, name: `${name}x`, models: [LEXICAL] })
      expect(readBack(runCommand(SYSTEM_SHELL, launch))).toEqual([launch])
    }),
    { numRuns: 40, examples: [['--json', '--json']] },
  )
})

test('chosen questions are named in the query, and give the same plan', async () => {
  const { wanted, got } = await plansOf({
    models: [LEXICAL],
    where: 'type:visual OR 问题',
    questionIds: IDS.slice(0, 4),
  })
  expect(got).toEqual(wanted)
  expect(got[0]?.config.selection.map(([id]) => id)).toEqual([IDS[0], IDS[2], IDS[3]])
})

test.each([
  ['one line for a baseline beside a served model', [LEXICAL, SERVED], 1],
  [
    'a line each for models at two addresses',
    [SERVED, { ...SERVED, name: 'b', baseUrl: 'http://[::1]:9' }],
    2,
  ],
  [
    'a line each for models at two prices',
    [SERVED, { ...SERVED, name: 'b', price: { input: 1, output: 1 } }],
    2,
  ],
] as const)('%s', async (_, models, lines) => {
  const { command, wanted, got } = await plansOf({ name: 'trial', models: [...models], repeats: 2 })
  expect(command.text.split('\n')).toHaveLength(lines)
  expect(got).toEqual(wanted)
})

test('what no flag can say is said in words', () => {
  const { notes } = runCommand(
    'posix',
    launchRequest.parse({
      dataset: 'kites',
      models: [{ ...SERVED, price: { input: 1, output: 2, cachedInput: 0.1 } }],
      judge: { ...SERVED, temperature: 0.7, thinking: 'off' },
      pickedBy: 'run.outcome:wrong',
      questionIds: Array.from({ length: 12_000 }, (_, at) => `问题/${at}`),
    }),
  )
  expect(notes).toEqual([
    expect.stringContaining('run.outcome:wrong'),
    expect.stringContaining("judge's temperature or thinking switch"),
    expect.stringContaining('cached input'),
    expect.stringContaining('12,000 ids'),
  ])
})
