import { de } from '../renderer/text/de/index.ts'
import type { App } from './support/app.ts'
import { axeFaults, showTheme } from './support/audit.ts'
import { misfits } from './support/overflow.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'
import { prepareTour, tour } from './support/tour.ts'

const GERMAN_SYSTEM = { args: ['--lang=de-DE'], env: { LANGUAGE: 'de_DE' } }

async function expectLanguage({ page, electron }: App, language: string, firstMenu: string) {
  await expect(page.locator('html')).toHaveAttribute('lang', language)
  const labels = () =>
    electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items.map(({ label }) => label))
  await expect.poll(async () => (await labels())?.join().replaceAll('&', '')).toContain(firstMenu)
}

test('the system’s language is the default, and can be chosen again', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'Only on Linux can a test set the system’s language.')
  const app = await launch(GERMAN_SYSTEM)
  await expectLanguage(app, 'de', 'Spiel')
  await app.button('Einstellungen').click()
  await app.page.locator('.languages').getByText('Español').click()
  await expectLanguage(app, 'es', 'Juego')
  await app.page.locator('.languages').getByText('Sistema').click()
  await expectLanguage(app, 'de', 'Spiel')
})

test('dates follow the system’s region, whatever the language', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'Only on Linux can a test set the system’s region.')
  const unset = { LC_ALL: undefined, LC_TIME: undefined, LC_MESSAGES: undefined, LANGUAGE: '' }
  for (const [env, daily, today, firstDay] of [
    [{ LANG: 'en_CA.UTF-8' }, 'Daily', /^\S+, [A-Z]\S+ \d+, \d{4}/, 'Sun'],
    [{ LANG: 'en_US.UTF-8', LC_TIME: 'de_DE.UTF-8' }, 'Daily', /^\S+ \d+ [A-Z]\S+ \d{4}/, 'Mon'],
    // Electron hands this name on as it is, and Intl would throw at it.
    [{ LANG: 'de_DE@euro' }, de.menu.daily, /^\S+, \d+\. [A-Z]\S+ \d{4}/, 'Mo'],
  ] as const) {
    const app = await launch({ args: ['--lang='], env: { ...unset, ...env } })
    await app.button(daily).click()
    await expect(app.page.getByRole('button', { name: today }).first()).toBeVisible()
    await expect(app.page.getByRole('columnheader').first()).toHaveText(firstDay)
    await app.close()
  }
})

test('the window speaks the chosen language, and every screen fits and passes axe in both themes', async ({
  launch,
  folder,
}) => {
  test.setTimeout(600_000)
  await putSettings(folder, { reducedMotion: true, language: 'de' })
  await prepareTour(folder)
  const app = await launch()
  const { page } = app

  await expect(page.getByText(/^Rekord \d/).first()).toBeVisible()
  await expectLanguage(app, 'de', 'Spiel')

  await test.step('in German, in the smallest window', async () => {
    await app.resize(480, 400)
    const themes: ['light' | 'dark', 'light' | 'dark'] = ['light', 'dark']
    await tour(app, de, async (place) => {
      // Back and forth, so that the theme changes only once at each stop. Only colours differ.
      const [first, second] = themes.reverse()
      await showTheme(page, first)
      expect
        .soft([...(await misfits(page)), ...(await axeFaults(page))], `${place}, ${first}`)
        .toEqual([])
      await showTheme(page, second)
      expect.soft(await axeFaults(page, 'color-contrast'), `${place}, ${second}`).toEqual([])
    })
  })

  await test.step('a chosen language applies at once', async () => {
    await app.button('Einstellungen').click()
    for (const [name, language, title, firstMenu] of [
      ['Español', 'es', 'Ajustes', 'Juego'],
      ['Português', 'pt', 'Ajustes', 'Jogo'],
      ['Français', 'fr', 'Réglages', 'Jeu'],
    ]) {
      await page.locator('.languages').getByText(name).click()
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title)
      await expectLanguage(app, language, firstMenu)
    }
  })

  await test.step('and is remembered', async () => {
    await app.close()
    const again = await launch()
    await expect(again.button('Réglages')).toBeVisible()
    await expectLanguage(again, 'fr', 'Jeu')
  })
})
