import type { App } from './support/app.ts'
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

test('the window speaks the chosen language, and German fits', async ({ launch, folder }) => {
  // The catalogue asks for the system's regions, and Node 20 has no `navigator`.
  globalThis.navigator ??= { languages: [] } as unknown as Navigator
  const { de } = await import('../renderer/text/de/index.ts')
  await putSettings(folder, { reducedMotion: true, language: 'de' })
  prepareTour(folder)
  const app = await launch()
  const { page } = app

  await expect(page.getByText(/^Rekord \d/).first()).toBeVisible()
  await expectLanguage(app, 'de', 'Spiel')

  await test.step('no text overflows on any screen of the smallest window', async () => {
    await app.resize(480, 400)
    await tour(app, de, async (place) => expect.soft(await misfits(page), place).toEqual([]))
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
