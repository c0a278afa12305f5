import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  type Game,
  Session,
  checkReplay,
  isAgainst,
  seatName,
  seatsOf,
} from 'gemfall-core/internal/game'
import { ladderOf } from 'gemfall-core/internal/progress'
import { DUEL_SWAPS } from 'gemfall-core/internal/rules'
import { openingBytes } from './shared-files.ts'
import { inSteps } from './files/slices.ts'
import type { Storage } from './storage.ts'
import { openTerminalStorage } from './terminal.ts'
import { contentsOf, playOn, playedDuel, playedGame, replayText } from './testing/games.ts'
import {
  ADA,
  BO,
  FIXTURES,
  backupOf,
  newFolder,
  restore,
  settle,
  startApp,
} from './testing/open.ts'

const PIP = { side: 0, against: { bot: 1 } } as const
const FINISHED = playedDuel(1)
const WAITING = playedDuel(2, { moves: 3, versus: { ...FINISHED.versus!, side: 1 } })

const namesIn = (game: Pick<Game, 'name' | 'versus'>) => seatsOf(game).map(seatName).join(' ')

/** Ada began both: she opened the finished one, and Bo the one that waits. */
async function twoPlayers(folder = newFolder()) {
  const app = await startApp(folder, 'Ada')
  await app.calls.addPlayer('Bo')
  await app.calls.finishGame(FINISHED)
  await app.calls.saveGame(WAITING)
  return app
}

/** The names in each of a player's duels, the opener's first, with their side if it is finished. */
async function duelsOf({ calls }: Storage, player: string) {
  await calls.choosePlayer(player)
  return [
    ...(await calls.duels()).map(({ game, side }) => `${namesIn(game)} ${side}`),
    ...(await calls.savedGames()).map(({ game }) => namesIn(game)),
  ]
}

async function restarted({ storage, folder }: { storage: Storage; folder: string }) {
  await storage.flush()
  return startApp(folder)
}

const playersIn = async ({ calls }: Storage) =>
  (await calls.household()).players.map(({ name }) => name)

test('adding an opponent changes nobody’s turn at the computer, nor adds them twice', async () => {
  const app = await startApp(newFolder(), 'Ada')
  const bo = await app.calls.addPlayer('Bo')
  expect(await app.calls.addPlayer(' BO ')).toEqual(bo)
  const { player, players } = await (await restarted(app)).calls.household()
  expect([player?.id, players.map(({ id }) => id)]).toEqual([ADA, [ADA, BO]])
})

test('the other player’s achievements are noted as told, unless none so far is news', async () => {
  const { calls } = await twoPlayers()
  await calls.changeSettings({ told: null })
  for (const id of ['first', 'second'])
    for (const player of [ADA, BO]) await calls.noteTold(player, [id])
  expect((await calls.household()).settings.told).toBeNull()
  expect((await calls.choosePlayer(BO)).settings.told).toEqual(['first', 'second'])
})

describe('a duel of two people', () => {
  test('is both players’ and no other’s, in the window and in the terminal', async () => {
    const app = await twoPlayers()
    const cy = await app.calls.addPlayer('Cy')
    const { storage, calls, folder } = await restarted(app)
    const seen = () => Promise.all([FINISHED, WAITING].map((g) => calls.hasSeen(g.replay.deal)))
    expect(await duelsOf(storage, ADA)).toEqual(['Ada Bo 0', 'Bo Ada'])
    expect(await duelsOf(storage, BO)).toEqual(['Ada Bo 1', 'Bo Ada'])
    expect(await seen()).toEqual([true, true])
    const { scores } = Session.resume(WAITING.replay).state.duel!
    expect(await calls.savedGames()).toMatchObject([{ scores }])
    expect([await duelsOf(storage, cy.id), await seen()]).toEqual([[], [false, false]])
    const figures = await openTerminalStorage(folder).everyone()
    expect(figures.map(({ games, unfinished }) => games + unfinished)).toEqual([2, 2, 0])
  })

  test('is played on by the other, who loses it by giving up', async () => {
    const { storage, calls } = await twoPlayers()
    await calls.choosePlayer(BO)
    const game = playOn((await calls.savedGames())[0].game, 0)
    await calls.saveGame(game)
    await calls.discardSavedGame(game.id)
    expect(await duelsOf(storage, BO)).toEqual(['Ada Bo 1', 'Bo Ada'])
    await calls.finishGame(game)
    expect((await calls.duels())[1]).toMatchObject({ side: 0, result: 'lost', game: { moves: 4 } })
    expect(await duelsOf(storage, ADA)).toEqual(['Ada Bo 0', 'Bo Ada 1'])
    expect((await calls.duels())[1].result).toBe('won')
  })

  test('waits with the points of the chain that it was left in', async () => {
    const { calls } = await twoPlayers()
    const replay = { ...WAITING.replay, end: WAITING.replay.moves.at(-1)!.at }
    await calls.saveGame({ ...WAITING, replay })
    const { scores } = Session.resume(WAITING.replay).state.duel!
    expect(await calls.savedGames()).toMatchObject([{ game: { replay }, scores }])
  })

  test('waits in a slot of its opponent’s own', () => {
    const seats = [{ name: '', owner: ADA }, { name: '', owner: BO }, { name: 'Bo' }, PIP.against]
    const gives = (game: Game) => seats.map((seat) => isAgainst(game, seat))
    expect(gives(WAITING)).toEqual([true, true, false, false])
    expect(gives({ ...WAITING, versus: PIP }).slice(1)).toEqual([false, false, true])
  })

  describe.each([
    ['who began it', ADA, BO, 'Ada', 1],
    ['who was asked', BO, ADA, 'Bo', 0],
  ])('when the one %s', (_, one, other, name, side) => {
    const others = (as = name) => [`Ada Bo ${side}`, 'Bo Ada'].map((line) => line.replace(name, as))

    test('is renamed, or merged into a third, it follows them', async () => {
      const { storage, calls } = await twoPlayers()
      await calls.changePlayer(one, { name: 'Zed' })
      expect(await duelsOf(storage, other)).toEqual(others('Zed'))
      const cy = await calls.addPlayer('Cy')
      await calls.mergePlayer(one, cy.id)
      expect(await duelsOf(storage, other)).toEqual(others('Cy'))
      expect((await calls.duels())[0].against).toEqual({ name: 'Cy', owner: cy.id })
      expect(await duelsOf(storage, cy.id)).toHaveLength(2)
    })

    test('is merged into the other, it stays but is no win, until that is undone', async () => {
      const { storage, calls } = await twoPlayers()
      await calls.mergePlayer(one, other)
      expect(await duelsOf(storage, other)).toEqual(['Bo Ada'])
      expect((await calls.history()).map(namesIn)).toEqual(['Ada Bo'])
      await calls.mergePlayer(one, null)
      expect(await duelsOf(storage, other)).toEqual(others())
    })

    test('is reset, it stays', async () => {
      const { storage, calls } = await twoPlayers()
      await calls.finishGame(playedGame(3, { name }))
      expect(await calls.resetPlayer(one)).toMatchObject({ games: 1 })
      expect(await duelsOf(storage, other)).toEqual(others())
    })

    test('is removed, put back, or erased, the other keeps it, and a namesake gets none', async () => {
      const app = await twoPlayers()
      const removal = await app.calls.removePlayer(one)
      expect([removal?.games, await duelsOf(app.storage, other)]).toEqual([0, others()])
      await app.calls.putBack(removal!.id)
      expect(await duelsOf(app.storage, one)).toHaveLength(2)
      expect(await app.calls.erase((await app.calls.removePlayer(one))!.id)).toBe(true)
      const fresh = await startApp()
      await restore(fresh.storage, (await backupOf(app.storage)).text)
      for (const { storage, calls } of [await restarted(app), fresh]) {
        expect(await playersIn(storage)).toHaveLength(1)
        const namesake = await calls.addPlayer(name)
        expect(await duelsOf(storage, other)).toEqual(others())
        expect(await duelsOf(storage, namesake.id)).toEqual([])
      }
    })

    test('is erased while the other is removed, it goes only with the second', async () => {
      const { storage, calls, folder } = await twoPlayers()
      const [first, second] = [await calls.removePlayer(one), await calls.removePlayer(other)]
      expect(await calls.history()).toEqual([])
      await calls.erase(first!.id)
      await calls.putBack(second!.id)
      expect(await duelsOf(storage, other)).toEqual(others())
      await calls.erase((await calls.removePlayer(other))!.id)
      expect(Object.keys(contentsOf(folder)).filter((file) => /^(games|saves)/.test(file))).toEqual(
        [],
      )
    })

    test('is gone, the other can delete it and put it back', async () => {
      const { storage, calls } = await twoPlayers()
      await calls.removePlayer(one)
      await calls.choosePlayer(other)
      const deletion = await calls.deleteGame(FINISHED.id)
      expect([await calls.duels(), (await calls.deletions())[0]]).toEqual([[], deletion])
      await calls.putBack(deletion!.id)
      expect(await duelsOf(storage, other)).toEqual(others())
    })
  })

  test('leaves its deal seen by both once it is erased', async () => {
    const { calls } = await twoPlayers()
    await calls.erase((await calls.deleteGame(FINISHED.id))!.id)
    for (const player of [ADA, BO]) {
      await calls.choosePlayer(player)
      expect([await calls.duels(), await calls.hasSeen(FINISHED.replay.deal)]).toEqual([[], true])
    }
  })

  test('keeps both seats in another household, where one has the same name', async () => {
    const { text } = await backupOf((await twoPlayers()).storage)
    const { storage, calls } = await startApp(newFolder(), 'Robert')
    const robert = (await calls.changePlayer((await calls.household()).player!.id, { name: 'Bo' }))
      .player!
    await restore(storage, text)
    expect((await playersIn(storage)).sort()).toEqual(['Ada', 'Bo'])
    expect(await duelsOf(storage, robert.id)).toEqual(['Ada Bo 1', 'Bo Ada'])
    expect(await duelsOf(storage, ADA)).toEqual(['Ada Bo 0', 'Bo Ada'])
  })

  test('brings both players to a machine that gets only the games', async () => {
    const [there, folder] = [await restarted(await twoPlayers()), newFolder()]
    cpSync(join(there.folder, 'games'), join(folder, 'games'), { recursive: true })
    const { storage } = await startApp(folder)
    expect((await playersIn(storage)).sort()).toEqual(['Ada', 'Bo'])
    expect(await duelsOf(storage, BO)).toEqual(['Ada Bo 1'])
  })

  test('stays one duel when each plays it on at a machine of their own', async () => {
    const here = await twoPlayers()
    const there = await restarted(here)
    for (const [{ storage, calls }, player] of [
      [there, BO],
      [here, ADA],
      [there, BO],
    ] as const) {
      await settle(storage)
      await calls.choosePlayer(player)
      const [{ game }, ...others] = await calls.savedGames()
      expect(others).toEqual([])
      await calls.saveGame(playOn(game, 0))
    }
    await settle(here.storage)
    expect(await here.calls.savedGames()).toMatchObject([
      { game: { owner: ADA, versus: WAITING.versus, replay: { moves: { length: 6 } } } },
    ])
  })

  test('keeps a take-back, though a backup has the swap', async () => {
    const app = await twoPlayers()
    const { text } = await backupOf(app.storage)
    const session = Session.resume(WAITING.replay)
    session.undo()
    const { undone } = session
    await app.calls.saveGame({ ...WAITING, assists: ['undo'], replay: session.replay(), undone })
    const { storage, calls } = await restarted(app)
    await restore(storage, text)
    expect(await calls.savedGames()).toMatchObject([
      { game: { assists: ['undo'], replay: { moves: { length: 2 } } } },
    ])
  })
})

describe('a rating cannot be saved', () => {
  const rated = (moves: number) => playedDuel(5, { moves, versus: PIP })
  const results = async ({ calls }: Storage) => (await calls.duels()).map(({ result }) => result)

  test('by discarding the duel, even before a swap; an unrated one can be until then', async () => {
    const app = await startApp(newFolder(), 'Ada')
    const unrated = playedDuel(6, { moves: 0, versus: PIP, assists: ['gentle'] })
    for (const game of [rated(0), unrated]) await app.calls.saveGame(game)
    const { calls } = await restarted(app)
    await calls.savedGames()
    for (const { id } of [rated(0), unrated]) await calls.discardSavedGame(id)
    expect(await calls.savedGames()).toMatchObject([{ game: { id: rated(0).id } }])
  })

  test.each([0, 5])('by handing it in after %i swaps', async (moves) => {
    const { storage, calls } = await startApp(newFolder(), 'Ada')
    await calls.finishGame(rated(moves))
    expect(await results(storage)).toEqual(['lost'])
  })

  test('by a kill as it is given up', async () => {
    const app = await startApp(newFolder(), 'Ada')
    await app.calls.saveGame({ ...rated(5), versus: { ...PIP, gaveUp: 0 } })
    const { storage, calls } = await restarted(app)
    expect([await calls.savedGames(), await results(storage)]).toEqual([[], ['lost']])
  })

  test('by a kill during the last chain, which is played out', async () => {
    const app = await startApp(newFolder(), 'Ada')
    const whole = rated(DUEL_SWAPS)
    const replay = { ...whole.replay, end: whole.replay.moves.at(-1)!.at }
    expect(checkReplay(replay)).toMatchObject({ value: { complete: false } })
    await app.calls.saveGame({ ...whole, replay })
    const { calls } = await restarted(app)
    const { scores } = Session.resume(whole.replay).state.duel!
    expect(await calls.duels()).toMatchObject([{ game: { complete: true, scores } }])
    expect(await calls.savedGames()).toEqual([])
  })

  test.each(['waits', 'is given up'])(
    'by a backup from before a take-back, when the duel %s',
    async (fate) => {
      const { storage, calls } = await startApp(newFolder(), 'Ada')
      await calls.saveGame(rated(5))
      const { text } = await backupOf(storage)
      const other: Game = { ...playOn(rated(4), 1), assists: ['undo'] }
      expect(other.replay.moves).not.toEqual(rated(5).replay.moves)
      await calls.saveGame(other)
      if (fate !== 'waits') await calls.finishGame(other)
      await restore(storage, text)
      const waiting = (await calls.savedGames()).map(({ game }) => game.assists)
      expect([waiting, await results(storage)]).toEqual(
        fate === 'waits' ? [[['undo']], []] : [[], ['lost']],
      )
    },
  )

  test('by a backup of a longer course, once the duel has ended', async () => {
    const [there, here] = [await startApp(newFolder(), 'Ada'), await startApp(newFolder(), 'Ada')]
    await there.calls.saveGame(rated(9))
    await here.calls.finishGame(rated(5))
    await restore(here.storage, (await backupOf(there.storage)).text)
    expect([await here.calls.savedGames(), await results(here.storage)]).toEqual([[], ['lost']])
  })

  test('by a disk that refuses the ending, though the terminal comes next', async () => {
    const app = await startApp(newFolder(), 'Ada')
    await app.calls.saveGame(rated(5))
    await app.storage.flush()
    const games = join(app.folder, 'games')
    writeFileSync(games, '')
    const refused = openTerminalStorage(app.folder)
    await refused.playAs('Ada')
    const [{ game }] = await refused.savedGames()
    expect(await refused.finishGame(game)).toMatchObject({ stored: false })
    const folder = newFolder()
    cpSync(app.folder, folder, { recursive: true, filter: (path) => path !== games })
    const next = openTerminalStorage(folder)
    await next.playAs('Ada')
    expect([await next.savedGames(), await next.duels()]).toMatchObject([[], [{ result: 'lost' }]])
    await next.flush()
  })

  test('by deleting the loss; only a reset starts afresh', async () => {
    const { storage, calls } = await startApp(newFolder(), 'Ada')
    await calls.finishGame(rated(5))
    expect([await calls.deleteGame(rated(5).id), await results(storage)]).toEqual([null, ['lost']])
    const reset = await calls.resetPlayer(ADA)
    expect(ladderOf(await calls.duels()).rating).toBeNull()
    await calls.putBack(reset!.id)
    expect(ladderOf(await calls.duels()).curve).toHaveLength(1)
  })
})

test('opening someone else’s duel puts nothing in the record', async () => {
  const { storage, calls } = await startApp(newFolder(), 'Ada')
  const opened = await inSteps(openingBytes('duel.gemfall', Buffer.from(replayText(FINISHED))))
  await calls.beginGame(FINISHED.replay.deal)
  expect([opened.kind, await duelsOf(storage, ADA)]).toEqual(['replay', []])
  expect(await playersIn(storage)).toEqual(['Ada'])
})

test('a folder and a backup with each sort of duel, finished and waiting, open', async () => {
  const read = (file: string) => readFileSync(join(FIXTURES, 'duels-1', file), 'utf8')
  const [opened, restored] = [await startApp(newFolder('duels-1/data')), await startApp()]
  await restore(restored.storage, read('backup.gemfall-backup'))
  for (const { calls, notices } of [opened, restored]) {
    const shown = []
    for (const player of [ADA, BO]) {
      await calls.choosePlayer(player)
      shown.push({ duels: await calls.duels(), waiting: await calls.savedGames() })
    }
    expect(shown).toMatchObject(JSON.parse(read('shown.json')))
    expect(notices).toEqual([])
  }
})
