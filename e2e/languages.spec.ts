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

test('the window speaks the system’s language or the chosen one, and German fits', async ({
  launch,
  folder,
}) => {
  // The catalogue asks for the system's regions, and Node 20 has no `navigator`.
  globalThis.navigator ??= { languages: [] } as unknown as Navigator
  const { de } = await import('../renderer/text/de/index.ts')
  await putSettings(folder, { reducedMotion: true })
  prepareTour(folder)
  const app = await launch(GERMAN_SYSTEM)
  const { page } = app

  await test.step('the system’s language is the default', async () => {
    await expect(page.getByText(/^Rekord \d/).first()).toBeVisible()
    await expectLanguage(app, 'de', 'Spiel')
  })

  await test.step('no text overflows on any screen of the smallest window', async () => {
    await app.resize(480, 400)
    await tour(app, de, async (place) => expect.soft(await misfits(page), place).toEqual([]))
  })

  await test.step('a chosen language applies at once', async () => {
    await app.button('Einstellungen').click()
    for (const [name, language, title, firstMenu] of [
      ['Español', 'es', 'Ajustes', 'Juego'],
      ['Sistema', 'de', 'Einstellungen', 'Spiel'],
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
    const again = await launch(GERMAN_SYSTEM)
    await expect(again.button('Réglages')).toBeVisible()
    await expectLanguage(again, 'fr', 'Jeu')
  })
})
