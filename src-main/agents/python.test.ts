import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { AGENTS_DIR, PYTHON, register } from '#test/agents'
import { tempFolder } from '#test/files'
import { quizFile } from '#test/quiz'
import { LEXICAL, runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { installedPath } from '../installation/installation'
import { tryAgent } from './try-agent'

test('the example answers on all five demo benchmarks', async () => {
  const { workspace, datasets } = await workspaceWith(installedPath('resources', 'demo'))
  const { launch, registered } = register(PYTHON, [join(AGENTS_DIR, 'example.py')])
  expect(new Set(datasets.map(({ benchmark }) => benchmark)).size).toBe(5)
  for (const { name: dataset } of datasets) {
    const { rows, run, summary } = await runToEnd(workspace, { dataset, ...launch, limit: 3 })
    expect([run.pauseReason, ...rows.flatMap(({ prediction }) => prediction?.failure ?? [])]).toEqual([null])
    expect(summary).toMatchObject({ counts: { pending: 0 }, usage: { costUsd: 0 } })
  }
  expect((await tryAgent(registered, workspace.media)).message).toMatch(
    /1 memory. Its version is 1. It offers: answer, memories/,
  )
})

describe('the helper', () => {
  async function runAgent(methods: string) {
    const source = `
import os, subprocess, sys
print("before the helper")
from memscope_agent import *
print("while loading", flush=True)
class Mine(Agent):
    def __init__(self, setup): self.seen = []
    def add(self, session): self.seen.append(session["id"])
${methods}
serve(Mine)`
    const { workspace, dataset } = await workspaceWith(quizFile(3))
    const { launch } = register(PYTHON, [
      '-E',
      '-c',
      `import sys; sys.path.append(${JSON.stringify(AGENTS_DIR)})${source}`,
    ])
    return runToEnd(workspace, { dataset, ...launch })
  }

  test('keeps stray output and greedy children off the protocol, and reports usage and errors', async () => {
    const { rows } = await runAgent(`
    def answer(self, ask):
        print("chatter")
        os.write(1, b"native chatter\\n")
        subprocess.run([sys.executable, "-c", "import sys; sys.stdin.read()"])
        spend(10, 1); spend(5, 2)
        if "1?" in ask.question["text"]: raise ValueError("No luck")
        return Answer("好")`)
    expect(rows[2].prediction).toMatchObject({ reply: '好', usage: { inputTokens: 15, outputTokens: 3 } })
    expect(rows[1].prediction.failure.message).toBe('The agent mine failed at "ask": ValueError: No luck.')
    expect(rows[1].prediction.failure.log).toMatch(/native chatter.*Traceback/s)
  })

  test('notices a memory that asking has changed, so no question sees another', async () => {
    const { rows } = await runAgent(`
    def answer(self, ask):
        self.seen.append("question")
        return Answer(" ".join(self.seen))`)
    expect(rows.map(({ prediction }) => prediction.reply)).toEqual(Array(3).fill('s1 s2 s3 question'))
  })
})

// The Python of an environment with mem0ai, and a configuration whose embedder is a real local model.
const { MEMSCOPE_MEM0_PYTHON: python, MEMSCOPE_MEM0_EMBEDDER: embedder } = process.env

describe.skipIf(!python || !embedder)('the Mem0 adapter, on the real package', () => {
  const llmAt = ({ baseUrl }) => ({
    provider: 'openai',
    config: { model: 'm', api_key: 'none', openai_base_url: baseUrl },
  })

  async function startMem0(config: object, agentParameters: Record<string, string>) {
    const folder = tempFolder({ 'mem0.json': { embedder: JSON.parse(embedder), ...config } })
    const { launch } = register(python, [join(AGENTS_DIR, 'mem0_agent.py'), 'mem0.json'], { folder })
    const { workspace, dataset } = await workspaceWith(quizFile(6, { perHistory: 3 }))
    return runToEnd(workspace, { dataset, ...launch, models: [LEXICAL], agentParameters })
  }

  async function runMem0(config: object, agentParameters: Record<string, string>) {
    const results = await startMem0(config, agentParameters)
    expect([
      results.run.pauseReason,
      ...results.rows.flatMap(({ prediction }) => prediction?.failure ?? []),
    ]).toEqual([null])
    return results
  }

  test('finds the evidence among turns stored as they are', async () => {
    const { rows, run } = await runMem0({}, { infer: 'false', top_k: '1' })
    expect(rows.map(({ prediction }) => prediction.coverage)).toEqual(Array(6).fill('derived'))
    expect(run.config.agentVersion).toMatch(/^mem0ai \d/)
  })

  test('recalls the facts that its model extracts, within their own history', async () => {
    const { server } = await scriptedModel(({ prompt }) => {
      const lockers = [...prompt.matchAll(/Locker (\d) opens/g)].map(([, locker]) => Number(locker))
      return JSON.stringify({
        memory: [{ text: `The code of locker ${Math.max(...lockers)} is 700${Math.max(...lockers)}.` }],
      })
    })
    const { rows } = await runMem0({ llm: llmAt(server) }, { top_k: '1' })
    expect(rows.map(({ prediction }) => prediction.coverage)).toEqual(Array(6).fill('derived'))
    expect(server.requests).toHaveLength(6)
    expect(server.requests[3].prompt).not.toMatch(/locker [012]/i)
  })

  test('fails the questions when its model cannot be called, and scores no empty memory', async () => {
    const { server } = await scriptedModel(() => ({ status: 401 }))
    const { rows } = await startMem0({ llm: llmAt(server) }, {})
    expect(rows.map(({ prediction }) => prediction.failure?.message)).toEqual(
      Array(6).fill(expect.stringContaining('LLM extraction failed')),
    )
  })
})
