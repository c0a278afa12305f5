import { cpSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { replayToJson } from 'gemfall-core/internal/formats'
import { root } from '../build/project.mjs'
import type { SavedGame } from '../electron/shared/contract.ts'
import { playedGame, scoreOf } from '../electron/storage/testing/games.ts'
import type { App } from './support/app.ts'
import { call, chooseFile } from './support/main-process.ts'
import { expectAccessible } from './support/past-games.ts'
import { openRecords } from './support/records.ts'
import { expect, test } from './support/test.ts'

const RELEASE = join(root, 'electron/storage/fixtures/release-1')
const shown = JSON.parse(readFileSync(join(RELEASE, 'shown.json'), 'utf8'))
const GAMES = shown.history.length

const byId = (a: SavedGame, b: SavedGame) => a.game.id.localeCompare(b.game.id)
const savesIn = async (app: App) => (await call(app, 'savedGames')).toSorted(byId)

test("the first release's folder opens whole, and deleted games come back after a restart", async ({
  launch,
  folder,
}) => {
  cpSync(join(RELEASE, 'data'), folder, { recursive: true })
  const first = await launch()
  const { player, settings } = await call(first, 'startup')
  expect({
    settings: { ...settings, name: player?.name },
    scoreTables: await call(first, 'scoreTables'),
    history: await call(first, 'history'),
    savedGames: await savesIn(first),
  }).toMatchObject({ ...shown, savedGames: shown.savedGames.toSorted(byId) })

  await openRecords(first.page, 'History')
  await first.page.getByRole('combobox', { name: 'Player' }).selectOption('Everyone')
  const rows = first.page.locator('[data-game]')
  await rows
    .first()
    .getByRole('button', { name: /^Delete the game/ })
    .click()
  await first.button('Delete').click()
  await expect(rows).toHaveCount(GAMES - 1)
  await first.button('Back').click()
  await first.button('Settings').click()
  await first.button('Reset records').click()
  await expect(first.page.getByRole('dialog')).toContainText(shown.settings.name)
  await first.button('Reset').click()
  await expect(first.page.getByRole('alert')).toHaveText([/\d+ games deleted/])
  const names = (await call(first, 'history')).map(({ name }) => name)
  expect(names).toContain('Ada')
  expect(names).not.toContain(shown.settings.name)
  await first.close()

  const second = await launch()
  await openRecords(second.page, 'History')
  await second.page.getByRole('combobox', { name: 'Player' }).selectOption('Everyone')
  await second.button('Deleted games').click()
  await expectAccessible(second.page)
  for (const left of [1, 0]) {
    await second.button('Put back').first().click()
    await expect(second.button('Put back')).toHaveCount(left)
  }
  await expect(second.page.locator('[data-game]')).toHaveCount(GAMES)
  expect(await call(second, 'scoreTables')).toMatchObject(shown.scoreTables)
})

test('a backup names its gaps, and a restore keeps both saves, can be cancelled or cut off', async ({
  launch,
  folder,
}) => {
  const first = await launch()
  const { page } = first
  await call(first, 'saveGame', playedGame(1, { name: shown.settings.name }))
  await first.button('Settings').click()
  // As where the Documents folder is redirected to a drive that is gone.
  await first.electron.evaluate(({ app }) => {
    const getPath = app.getPath.bind(app)
    app.getPath = (name) => {
      if (name === 'documents') throw new Error("Failed to get 'documents' path")
      return getPath(name)
    }
  })
  await chooseFile(first, join(RELEASE, 'backup.gemfall-backup'))
  await first.button('Restore').click()
  await expect(page.getByRole('alert')).toHaveText([`Games added: ${GAMES}. Already here: 0.`])
  await first.button('Unfinished games').click()
  await expect(first.button('Continue')).toHaveCount(shown.savedGames.length + 1)
  await page.keyboard.press('Escape')

  const older = join(folder, 'older.gemfall-backup')
  writeFileSync(older, 'all of it')
  writeFileSync(join(folder, 'games/on-its-way.gemfall'), '{"format": "gemfall-rep')
  await chooseFile(first, older)
  await first.button('Back up').click()
  await expect(page.getByRole('dialog')).toContainText('games/on-its-way.gemfall')
  await first.button('Keep both').click()
  await expect(page.getByRole('alert').last()).toContainText(
    'older-2.gemfall-backup. It leaves out',
  )
  expect(readFileSync(older, 'utf8')).toBe('all of it')
  rmSync(join(folder, 'games/on-its-way.gemfall'))

  const game = playedGame(3)
  const replay = replayToJson(game, scoreOf(game))
  const lines = Array.from({ length: 20_000 }, (_, n) => ({
    kind: 'game',
    replay: { ...replay, id: `restored-${n}` },
  }))
  const large = join(folder, 'large.gemfall-backup')
  const header = { format: 'gemfall-backup', formatVersion: 1, entries: lines.length }
  writeFileSync(large, [header, ...lines].map((line) => JSON.stringify(line)).join('\n'))
  await chooseFile(first, large)
  const progress = page.getByRole('dialog', { name: 'Restoring' })
  await first.button('Restore').click()
  await expect(progress).toContainText(/Games added: [1-9]/)
  await first.button('Cancel').click()
  await expect(page.getByRole('alert').last()).toContainText('The restore was cancelled.')
  expect(readdirSync(join(folder, 'games')).length).toBeLessThan(lines.length)

  await first.button('Restore').click()
  await expect.poll(() => existsSync(join(folder, 'restoring.json'))).toBe(true)
  await first.close()
  const second = await launch()
  await expect(second.warnings()).toHaveText([/large\.gemfall-backup did not finish/])
})
