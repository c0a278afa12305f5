import { AxeBuilder } from '@axe-core/playwright'
import { type Page, expect } from '@playwright/test'

/** Words that are fading in or out have no contrast to measure yet. */
function fadesEnded(page: Page) {
  return page.waitForFunction(
    () =>
      !document
        .getAnimations()
        .some(
          ({ playState, effect }) =>
            playState === 'running' &&
            effect instanceof KeyframeEffect &&
            effect.getTiming().iterations !== Infinity &&
            effect.target?.textContent &&
            effect.getKeyframes().some((frame) => 'opacity' in frame),
        ),
  )
}

/** What axe finds, a line for each element: by all of its rules, or by these. */
export async function axeFaults(page: Page, ...rules: string[]): Promise<string[]> {
  await fadesEnded(page)
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  const { violations } = await (rules.length > 0 ? axe.withRules(rules) : axe).analyze()
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message ?? ''}`),
  )
}

/** For a player whose theme follows the system's. */
export async function showTheme(page: Page, theme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme: theme })
  await expect(page.locator('html')).toHaveCSS('color-scheme', theme)
  // A colour that is on its way has no contrast to measure yet.
  await page.waitForFunction(() =>
    document.getAnimations().every((each) => !(each instanceof CSSTransition)),
  )
}
