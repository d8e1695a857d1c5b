// An agent for tests, written from the protocol alone. It logs every request, and misbehaves as its parameters say.
import { spawn } from 'node:child_process'
import { appendFileSync, copyFileSync, existsSync, readFileSync, realpathSync } from 'node:fs'
import { basename } from 'node:path'
import { createInterface } from 'node:readline'

const script = existsSync('script.json') ? JSON.parse(readFileSync('script.json', 'utf8')) : {}
let turns = []
let wants

const keepMedia = (key, value) => {
  if (key !== 'path') return value
  copyFileSync(value, basename(value))
  return realpathSync(value)
}

function find({ question }) {
  const locker = /locker (\d+)/.exec(question.text)?.[1]
  const turn = turns.find(({ parts }) => parts[0].text?.startsWith(`Locker ${locker} `))
  const found = { text: turn?.parts[0].text ?? 'A', sources: turn && [turn.id] }
  return wants === 'answer'
    ? { answer: /\d{4}/.exec(found.text)?.[0] ?? 'A', sources: found.sources }
    : { memories: [found] }
}

const RESPONSES = {
  hello(request) {
    wants = request.wants
    return { protocol: 1, offers: ['answer', 'memories'], ...script.hello }
  },
  start() {
    turns = []
  },
  add({ session }) {
    turns.push(...session.turns)
    return { usage: script.usage }
  },
  ask: (request) => ({ ...find(request), usage: script.usage }),
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line, keepMedia)
  const fault = script.on && line.includes(script.on) ? script : {}
  const child = fault.hang && spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'])
  appendFileSync('requests.jsonl', `${JSON.stringify({ ...request, pid: process.pid, child: child?.pid })}\n`)
  if (fault.stderr) await new Promise((written) => process.stderr.write(fault.stderr, written))
  if (fault.exit) process.exit(fault.exit)
  if (fault.hang) continue
  console.log(
    fault.line ?? JSON.stringify({ id: request.id, ...RESPONSES[request.type](request), ...fault.reply }),
  )
}
