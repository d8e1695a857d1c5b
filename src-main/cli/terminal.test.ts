import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { CLI } from '#test/cli'
import { quizFile } from '#test/quiz'
import { runToEnd, scriptedModel, workspaceWith } from '#test/workspace'

it('lets no text steer the terminal, and gives programs that text as it was', async () => {
  const steering = 'a\x1b[2J\x1b]0;title\x07\r\b\x9b31m\x7fz'
  const { workspace, dataset } = await workspaceWith(quizFile(1))
  const { model } = await scriptedModel(() => steering)
  await runToEnd(workspace, { dataset, name: steering, models: [model] })
  const printed = (...args: string[]) =>
    promisify(execFile)(process.execPath, [CLI, ...args, '--workspace', workspace.dir]).catch(
      (failed) => failed,
    )

  const [text, json, error] = await Promise.all([
    printed('results', steering, '--where', 'id:q0'),
    printed('results', steering, '--json'),
    printed('results', `no ${steering}`, '--json'),
  ])
  for (const output of [text.stdout, json.stdout, error.stdout, error.stderr]) {
    expect(output).toContain('0;title')
    expect(output).not.toMatch(/[^\P{Cc}\n]/u)
  }
  expect(JSON.parse(json.stdout).rows[0].reply).toBe(steering)
})
