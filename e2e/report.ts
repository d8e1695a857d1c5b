import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'

export async function openReport(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Export', exact: true }).click()
  await page.getByRole('menuitem', { name: /^Report/ }).click()
}

export const saveButton = (page: Page) =>
  page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true })

/** Saves the file that the open dialog previews, and gives its text. */
export async function savedText(page: Page): Promise<string> {
  const download = page.waitForEvent('download')
  await saveButton(page).click()
  return readFile(await (await download).path(), 'utf8')
}
