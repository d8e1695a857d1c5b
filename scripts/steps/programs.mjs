import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { packageCommand, stop, succeeds } from './run.mjs'

// The headless shell draws no toolbar, and so runs the journeys in a quarter less time.
const CHROMIUM_NAMES = ['chromium-headless-shell', 'chromium', 'google-chrome', 'chromium-browser']

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const GET_FFMPEG = { darwin: 'brew install ffmpeg', win32: 'winget install Gyan.FFmpeg' }

/** @param {string} name */
export const findProgram = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, process.platform === 'win32' ? `${name}.exe` : name))
    .find((path) => existsSync(path))

/** Finds or installs what the tests need besides packages, and returns the path of a Chromium. */
export async function provideTestPrograms() {
  if (!(findProgram('ffmpeg') && findProgram('ffprobe')) && !installFromDebian('ffmpeg')) {
    stop(`The tests need ffmpeg. Run: ${GET_FFMPEG[process.platform] ?? 'sudo apt-get install ffmpeg'}`)
  }
  if (!(await findChromium()) && !installFromDebian('chromium-headless-shell')) {
    succeeds(packageCommand('@playwright/test', 'install', '--no-shell', 'chromium'))
  }
  return (
    (await findChromium()) ??
    stop('The tests need Chromium. Run: npx playwright install --with-deps chromium')
  )
}

export async function findChromium() {
  const installed = process.env.MEMSCOPE_CHROMIUM || CHROMIUM_NAMES.map(findProgram).find(Boolean)
  if (installed) return installed
  const downloaded = (await import('@playwright/test')).chromium.executablePath()
  return existsSync(downloaded) ? downloaded : undefined
}

/** @param {string} name */
function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false
  // Ubuntu has Chromium only as a snap.
  if (name.startsWith('chromium') && !/^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8')))
    return false
  console.error(`Installing ${name}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  succeeds(['apt-get', 'update', '-qq'], { env })
  return succeeds(['apt-get', 'install', '-qq', '--no-install-recommends', name], { env })
}
