import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { expect } from './fixtures'

const COLOUR_RULES = ['color-contrast', 'link-in-text-block']
const THEMES = ['light', 'dark'] as const

/** Text that is fading in has not yet got its contrast. A spinner never ends, and is not waited for. */
const animationsEnd = (page: Page) =>
  page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ playState, effect }) => playState !== 'running' || effect?.getTiming().iterations === Infinity,
      ),
  )

export async function expectAccessible(page: Page, screen: string, within: string) {
  for (const theme of THEMES) {
    await page.emulateMedia({ colorScheme: theme })
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme)
    await animationsEnd(page)
    // The legacy mode runs the same rules without opening a second page for each scan.
    const { violations } = await new AxeBuilder({ page })
      .include(within)
      // A theme changes only colours, so one pass of the other rules is enough.
      .options({ resultTypes: ['violations'], ...(theme === 'dark' && { runOnly: COLOUR_RULES }) })
      .setLegacyMode()
      .analyze()
    const faults = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))
    expect.soft(faults, `${screen}, ${theme}`).toEqual([])
  }
}
