import { once } from 'node:events'
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { gameCode, readReplay } from 'gemfall-core/internal/formats'
import { newDeal } from 'gemfall-core/internal/game'
import { inRoot } from '../build/project.mjs'
import { playedGame, putGame, replayText, scoreOf } from '../electron/storage/testing/games.ts'
import type { App } from './support/app.ts'
import { drop } from './support/drop.ts'
import { call, chooseFile, spawnApp } from './support/main-process.ts'
import { openRecords } from './support/records.ts'
import { expect, test } from './support/test.ts'
import * as play from './support/play.ts'

const NAMES = ['<b>x</b>', '__proto__', 'a.b', '../x', 'ليلى', '👩‍👩‍👧 💎']
const friends = playedGame(1, { name: '<b>Bo</b>' })

async function expectDialog({ page }: App, ...texts: string[]) {
  for (const text of texts) await expect(page.getByRole('dialog')).toContainText(text)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)
}

test("a friend's replay opens by every route, and never enters the tables", async ({
  launch,
  folder,
}) => {
  const text = replayText(friends)
  const file = join(folder, 'from Bo.gemfall')
  writeFileSync(file, `\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')
  const offer = ['<b>Bo</b>', String(scoreOf(friends)), 'Verified', 'Watch', 'Race']
  const launchAgain = async (...args: string[]) =>
    expect(await once(await spawnApp(folder, args, folder), 'exit')).toEqual([0, null])

  const app = await launch({ args: [file] })
  await expectDialog(app, ...offer)
  await launchAgain('from Bo.gemfall')
  await expectDialog(app, ...offer)
  await drop(app, 'dropped.gemfall', text)
  await expectDialog(app, ...offer)
  await chooseFile(app, file)
  await app.button('Open').click()
  await app.page.getByRole('dialog').getByRole('button', { name: /file/i }).click()
  await expectDialog(app, ...offer)
  // What macOS sends for a file opened in the Finder.
  await app.electron.evaluate(
    ({ app: main }, path) => main.emit('open-file', new Event('open'), path),
    file,
  )
  await expectDialog(app, ...offer)

  await drop(app, 'short.gemfall', text.slice(0, -12))
  await expectDialog(app, 'short.gemfall', 'cut short after move 2')
  await drop(app, 'edited.gemfall', text.replace('"score": ', '"score": 9'))
  await expectDialog(app, 'The file was edited')
  await drop(app, 'board.txt', '112\n12\n122\n')
  await expectDialog(app, 'Line 2')
  expect(await call(app, 'history')).toEqual([])

  await launchAgain(gameCode(newDeal('collapse', 5, { cols: 5, rows: 4 }))!)
  await play.dealt(app.page)
  expect(await play.readBoard(app.page)).toMatchObject({ cols: 5, rows: 4 })
  expect(app.electron.windows()).toHaveLength(1)
})

test('any name stays text through export, backup and restore', async ({ launch, folder }) => {
  const games = NAMES.map((name, n) => playedGame(n, { name }))
  for (const game of games) putGame(folder, game)
  const out = join(folder, 'out') + sep
  mkdirSync(out)
  const app = await launch()
  await chooseFile(app, out)
  for (const game of games) {
    const written = await call(app, 'exportReplay', game)
    const text = readFileSync(join(out, written?.ok ? written.value : ''), 'utf8')
    expect(readReplay(text)).toMatchObject({ value: { game } })
  }
  expect(readdirSync(out)).toHaveLength(games.length)

  await chooseFile(app, join(out, 'all'))
  await app.button('Settings').click()
  await app.button('Back up').click()
  await expect(app.page.getByText('all.gemfall-backup')).toBeVisible()
  for (const { id } of games.slice(1)) rmSync(join(folder, 'games', `${id}.gemfall`))

  await chooseFile(app, join(out, 'all.gemfall-backup'))
  await app.button('Restore').click()
  await expect(app.page.getByRole('alert')).toContainText('5')
  expect(await call(app, 'restore')).toEqual({
    ok: true,
    value: { added: 0, known: 6, damaged: 0 },
  })
  await app.button('Back').click()
  await openRecords(app.page, 'High scores')
  for (const name of NAMES)
    await expect(app.page.getByRole('table').getByText(name, { exact: true })).toBeVisible()
})

test('a file that is no single plain board is named for what it is', async ({ launch, folder }) => {
  const fixture = (name: string) => inRoot(`core/src/formats/board-file/fixtures/${name}`)
  const app = await launch({ args: [fixture('a-list.txt')] })
  const dialog = app.page.getByRole('dialog')
  const dropFixture = (name: string) => drop(app, name, readFileSync(fixture(name), 'utf8'))
  await expectDialog(app, 'a-list.txt', 'not a board or a replay')
  await dropFixture('two-boards.txt')
  await expectDialog(app, 'holds 2 boards')
  await drop(app, 'mask.json', '{"tiles": [[1, 0, 1], [1, 1, 1]], "moves": 9}')
  await expectDialog(app, 'mask.json', 'another game’s level')
  await drop(app, 'picture.txt', '. v . .\n. . . .\nr . . r\n- f f -')
  await expectDialog(app, 'picture.txt', 'needs moves and goals')

  await chooseFile(app, join(folder, 'all'))
  await call(app, 'backUp')
  await drop(app, 'all.gemfall-backup', readFileSync(join(folder, 'all.gemfall-backup'), 'utf8'))
  await expectDialog(app, 'all.gemfall-backup', 'Restore')

  await app.button('Open').click()
  await dialog.getByRole('textbox').fill('5x5c3s2#12345')
  await app.page.keyboard.press('Enter')
  await expect(dialog).toContainText('random seed')
  await chooseFile(app, fixture('small.bgf'))
  await dialog.getByRole('button', { name: /file/i }).click()
  await play.dealt(app.page)
  expect(await play.readBoard(app.page)).toMatchObject({ cols: 3, rows: 2 })

  await dropFixture('zero-blanks.json')
  await expect(dialog).toContainText('0 was read as a colour')
  await app.button('0 is an empty cell').click()
  await expect
    .poll(async () => (await play.readBoard(app.page)).tiles.filter(Boolean))
    .toHaveLength(4)
})
