import { type Browser, chromium, type Page } from '@playwright/test'
import { findChromium } from '../steps/programs.mjs'

export const launchChromium = async (): Promise<Browser> =>
  chromium.launch({ executablePath: await findChromium() })

/** With nothing cached, as on a new port. */
export const newPage = (browser: Browser): Promise<Page> =>
  browser.newPage({ viewport: { width: 1440, height: 900 } })

/**
 * Page script for the time, by the page's clock, at which a frame with `text` inside `selector` has been painted.
 * A message that is posted from an animation frame arrives after that frame's paint.
 */
export const paintOf = (selector: string, text: string): string => `new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel()
  port1.onmessage = () => resolve(performance.now())
  const look = () =>
    document.querySelector(${JSON.stringify(selector)})?.textContent.includes(${JSON.stringify(text)})
      ? port2.postMessage(null)
      : requestAnimationFrame(look)
  requestAnimationFrame(look)
})`
