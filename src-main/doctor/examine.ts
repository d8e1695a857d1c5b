import { resolve } from 'node:path'
import { messageOf } from '#shared/errors'
import type { Check, Checkup } from '#shared/nouns/checkup'
import { explained } from '../faults/explain'
import { withoutSecrets } from '../secrets/without-secrets'
import type { Finding } from './finding'
import { checkFfmpeg, checkSharp, checkSqlite, checkVersions } from './installation-checks'
import { checkAgents, checkConnections } from './settings-checks'
import { checkDatabase, checkDatasets, checkFolder, checkLog } from './workspace-checks'

const CHECKS: Record<string, (workspaceDir: string) => Finding | Promise<Finding>> = {
  MemScope: checkVersions,
  SQLite: checkSqlite,
  ffmpeg: checkFfmpeg,
  sharp: checkSharp,
  Workspace: checkFolder,
  Database: checkDatabase,
  Datasets: checkDatasets,
  Connections: checkConnections,
  Agents: checkAgents,
  Log: checkLog,
}

/** Looks the installation and a workspace over. It contacts nobody, and neither makes nor upgrades a workspace. */
export async function examine(folder: string): Promise<Checkup> {
  const checks: Check[] = []
  for (const [name, check] of Object.entries(CHECKS)) {
    const { state, summary, details = [], facts = {} } = await findingOf(() => check(resolve(folder)))
    checks.push({
      name,
      state,
      summary: withoutSecrets(summary),
      details: details.map(withoutSecrets),
      facts,
    })
  }
  return { isHealthy: checks.every(({ state }) => state !== 'fault'), checks }
}

/** A check that fails has found a fault, and must not keep the others from running. */
async function findingOf(check: () => Finding | Promise<Finding>): Promise<Finding> {
  try {
    return await check()
  } catch (error) {
    const [summary = '', ...details] = messageOf(explained(error)).split('\n')
    return { state: 'fault', summary, details }
  }
}
