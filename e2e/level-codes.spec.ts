import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { type LevelDraft, levelCode, readLevelFile } from 'gemfall-core/internal/formats'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { parseMove } from 'gemfall-core/internal/rules'
import { call, chooseFile, spawnApp } from './support/main-process.ts'
import { answer, button, click, dialog, notBusy, results, settled } from './support/play.ts'
import { more } from './support/results.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

const NAME = '<b>=1 "a" #x, ../שלום 👨‍👩‍👧'
/** `c1 d1` wins it. */
const LEVEL: LevelDraft = {
  level: {
    name: NAME,
    rows: ['1 1 5 1 3', '3 4 1 6 4', '5 6 3 4 1', '4 3 6 5 6', '2f 2f 5f 2 3'],
    stars: [500, 900],
  },
  moves: 1,
  colours: 6,
  goals: [{ kind: 'remove', obstacle: 'frost', count: 3 }],
}
const CODE = levelCode(LEVEL)

test('a level arrives in a long chat, is won, and leaves in its result', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { name: 'Ada', reducedMotion: true })
  const { page, electron } = await launch()
  const box = page.getByRole('textbox', { name: 'Game code' })
  const paste = async (text: string) => {
    await electron.evaluate((main, copied) => main.clipboard.writeText(copied), text)
    await box.press('ControlOrMeta+A')
    await box.press('ControlOrMeta+V')
    await box.press('Enter')
  }
  const launchAgain = async (...words: string[]) =>
    expect(await once(await spawnApp(folder, words, folder), 'exit')).toEqual([0, null])

  await button(page, 'Open').click()
  await paste(CODE.slice(0, -3))
  await expect(box).toHaveAccessibleDescription(/cut short/)
  await paste('la '.repeat(30_000) + CODE)
  await expect(box).toHaveAccessibleDescription(/too much text/)
  await paste(
    `${'So I said\r\n'.repeat(200)}> ${CODE.replaceAll(/.{20}/g, '$&\r\n> ')}\r\nHave fun`,
  )
  await expect(page.getByRole('dialog')).toContainText(NAME)
  await answer(page, 'Play')
  await settled(page)
  await click(page, parseMove('c1 d1')!)
  await results(page)

  await more(page, 'Share')
  await expect(page.getByRole('dialog')).toContainText(CODE)
  await answer(page, 'Copy result')
  const clipboard = () => electron.evaluate((main) => main.clipboard.readText())
  await expect.poll(clipboard).toContain(NAME)
  expect((await clipboard()).split('\n').at(-1)).toBe(`Play this level: ${CODE}`)

  await launchAgain(...levelCode(journeyLevel(2)).match(/.{1,30}/g)!)
  await expect(dialog(page, 'Level 2')).toBeVisible()
})

test('a level is sent as a message and as a file', async ({ launch, folder }) => {
  await putSettings(folder, { name: 'Ada', reducedMotion: true })
  const app = await launch()
  const { page, electron } = app
  await call(app, 'keepSentLevel', LEVEL)
  await button(page, 'Workshop').click()
  const send = async (how: string) => {
    await page.getByRole('button', { name: NAME }).click()
    await answer(page, 'Send')
    await expect(dialog(page, 'Send this level')).toContainText(NAME + CODE)
    await answer(page, how)
    await notBusy(page)
  }

  await send('Copy message')
  await expect
    .poll(async () => (await electron.evaluate((main) => main.clipboard.readText())).split('\n'))
    .toEqual([`💎 Gemfall · ${NAME}`, expect.stringContaining('Try this level'), CODE])

  await chooseFile(app, folder + sep)
  await send('Save as file…')
  const file = 'level-b-1-a-x-שלום-👨-👩-👧.txt'
  await expect(page.getByText(`Saved as ${file}.`)).toBeVisible()
  expect(readLevelFile(readFileSync(join(folder, file), 'utf8'))).toEqual({
    ok: true,
    value: LEVEL,
  })
})
