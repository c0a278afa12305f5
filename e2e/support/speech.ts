import type { Page } from '@playwright/test'

/** Listens as a screen reader does. Gives a function for all that has been said since. */
export async function listen(page: Page): Promise<() => Promise<string[]>> {
  const said = await page.evaluateHandle(() => {
    const messages: string[] = []
    const observer = new MutationObserver((changes) => {
      const added = changes.flatMap((change) => [...change.addedNodes])
      messages.push(...added.map((node) => node.textContent ?? ''))
    })
    for (const region of document.querySelectorAll('[aria-live="polite"]'))
      observer.observe(region, { childList: true })
    return messages
  })
  return () => said.jsonValue()
}
