/** The browser, or the desktop window, chooses where it goes. */
export function saveFile({ fileName, content }: { fileName: string; content: BlobPart }): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: fileName }).click()
  URL.revokeObjectURL(href)
}
