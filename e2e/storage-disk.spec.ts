import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { changeBetween, newDeal } from 'gemfall-core/internal/game'
import { openTerminalStorage } from '../electron/storage/terminal.ts'
import { bare, playOn, playedGame, putGame } from '../electron/storage/testing/games.ts'
import type { App } from './support/app.ts'
import { openStorage } from './support/storage.ts'
import { expect, test as base } from './support/test.ts'
import * as play from './support/play.ts'

/** The data folder is a small disk of its own, which can really be filled or made read-only. */
const test = base.extend({
  async folder({ folder }, use) {
    const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', folder])
    test.skip(mounted.status !== 0, 'Mounting a disk takes root, on Linux.')
    await use(folder)
    execFileSync('umount', ['--lazy', folder])
  },
})

const alerts = (app: App, text: RegExp) => app.page.getByRole('alert').filter({ hasText: text })

async function playUnsaved(app: App) {
  await play.startDeal(app.page, newDeal('collapse', 3, { cols: 4, rows: 4, colours: 2 }))
  await play.finishCollapse(app.page)
  await expect(app.page.getByText('isn’t saved yet')).toBeVisible()
  return play.readFigure(app.page)
}

async function storedScore(folder: string) {
  const tables = await openTerminalStorage(folder).scoreTables()
  return tables.find(({ mode }) => mode === 'collapse')?.top[0]?.score
}

test('on a full disk play goes on, and all is saved once there is room', async ({
  launch,
  folder,
}) => {
  const filler = join(folder, 'filler')
  expect(() => writeFileSync(filler, Buffer.alloc(17 * 2 ** 20))).toThrow(/ENOSPC/)
  const app = await launch()
  const score = await playUnsaved(app)
  await expect(alerts(app, /The disk is full/)).toHaveCount(1)

  rmSync(filler)
  await expect(app.page.getByText('Saving works again')).toBeVisible()
  expect(await storedScore(folder)).toBe(score)
  expect((await openTerminalStorage(folder).household()).player?.name).toBe('Ada')
})

test('a save that the disk has no room to add to stays whole, and catches up', async ({
  folder,
}) => {
  const storage = openStorage(folder)
  const saved = async () => bare((await openStorage(folder).saves.tidy())[0])
  let game = playedGame(1, { deal: newDeal('gemmatch', 1, { seconds: null }) })
  await storage.calls.saveGame(game)
  const filler = join(folder, 'filler')
  expect(() => writeFileSync(filler, Buffer.alloc(17 * 2 ** 20))).toThrow(/ENOSPC/)
  // The files' last blocks have room for some of these moves.
  for (let move = 0; move < 40; move++) {
    const before = game
    game = playOn(game, move)
    await storage.calls.saveChange(game.id, changeBetween(before, game)!)
  }
  const kept = (await saved()).replay.moves
  expect(kept.length).toBeGreaterThan(3)
  expect(kept.length).toBeLessThan(43)
  expect(kept).toEqual(game.replay.moves.slice(0, kept.length))

  rmSync(filler)
  await storage.flush()
  expect(await saved()).toEqual(game)
  expect(readdirSync(folder)).toEqual(['saves'])
})

test('in a read-only folder the app starts and plays, and tries again as it quits', async ({
  launch,
  folder,
}) => {
  putGame(folder, playedGame(1))
  execFileSync('mount', ['-o', 'remount,ro', folder])
  const app = await launch()
  await expect(app.button('Blitz')).toContainText('Best')
  const score = await playUnsaved(app)
  await expect(alerts(app, /read-only/)).toHaveCount(1)
  expect(readdirSync(folder)).toEqual(['games'])

  execFileSync('mount', ['-o', 'remount,rw', folder])
  await app.close()
  expect(await storedScore(folder)).toBe(score)
})
