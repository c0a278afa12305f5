import { cpSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { levelDeal } from 'gemfall-core/internal/formats'
import { newDeal } from 'gemfall-core/internal/game'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { dailyDeal } from 'gemfall-core/internal/progress'
import { DEFAULT_SETTINGS } from '../shared/settings.ts'
import { openTerminalStorage } from './terminal.ts'
import { contentsOf, playedGame, putGame, scoreOf } from './testing/games.ts'
import { allIn, fill } from './testing/household.ts'
import { ADA, BO, backupOf, newFolder, restore, savesOf, startApp } from './testing/open.ts'
import { tried } from './testing/puzzles.ts'

const names = ({ players }: { players: readonly { name: string }[] }) =>
  players.map(({ name }) => name)

describe('who is playing', () => {
  test.each([
    ['Zoë', 'ZOË'],
    ['Zoë', 'Zoe\u0308'],
    ['Straße', 'STRASSE'],
  ])('%s, typed as %s, is the same player', async (name, typed) => {
    const { calls, folder } = await startApp(newFolder(), name)
    const { player } = await calls.household()
    expect(await calls.playAs(typed)).toMatchObject({ players: [player], player })
    expect(await openTerminalStorage(folder).playAs(typed)).toEqual(player)
  })

  test('each new player has another face, and the window starts as the one who played last', async () => {
    const { calls, folder } = await startApp()
    for (const name of ['Ada', 'Bo', 'Cy', 'Bo']) await calls.playAs(name)
    await openTerminalStorage(folder).playAs('Cy')
    const household = await (await startApp(folder)).calls.household()
    expect([names(household), household.player?.name]).toEqual([['Ada', 'Bo', 'Cy'], 'Bo'])
    expect(new Set(household.players.map(({ face }) => face.gem)).size).toBe(3)
  })

  test('keys that were chosen while there was nobody go to whoever comes, and to no one after', async () => {
    const { calls } = await startApp(newFolder(), 'Ada')
    const keys = { hint: 'KeyJ' }
    await calls.removePlayer(ADA)
    await calls.changeSettings({ keys })
    expect((await calls.playAs('')).settings.keys).toEqual(keys)
    expect((await calls.playAs('Bo')).settings.keys).toEqual({})
  })

  test('two who began with no name, each on a machine of their own, stay two', async () => {
    const beginAs = async (name: string, number: number) => {
      const app = await startApp(newFolder(), '')
      const { id } = (await app.calls.household()).player
      await app.calls.finishGame(playedGame(number, { name: '', owner: id }))
      await app.calls.changePlayer(id, { name })
      return app
    }
    const [ada, bo] = [await beginAs('Ada', 1), await beginAs('Bo', 2)]
    await restore(ada.storage, (await backupOf(bo.storage)).text)
    expect(names(await ada.calls.household()).toSorted()).toEqual(['Ada', 'Bo'])
    expect((await ada.calls.history()).map(({ name }) => name)).toEqual(['Bo', 'Ada'])
  })

  test('a game from another machine brings its player along', async () => {
    const { storage, calls, folder } = await startApp(newFolder(), 'Ada')
    putGame(folder, playedGame(1, { name: 'Bo' }))
    expect(await storage.lookAgain()).toBe(true)
    expect(await calls.household()).toMatchObject({
      players: [{ id: BO }, { id: ADA }],
      player: { id: ADA },
    })
  })
})

describe('what is one player’s alone', () => {
  const daily = { deal: dailyDeal('blitz', '2026-01-01'), daily: '2026-01-01' }

  test('what was watched before anyone had a name is the first player’s', async () => {
    const { calls } = await startApp()
    await calls.beginGame(daily.deal)
    const seenBy = (name: string) => calls.playAs(name).then(() => calls.hasSeen(daily.deal))
    expect([await seenBy('Ada'), await seenBy('Bo')]).toEqual([true, false])
  })

  test('a first try at today’s deal is clean, whoever has played it', async () => {
    const { calls } = await startApp(newFolder(), 'Ada')
    await calls.beginGame(daily.deal)
    await calls.finishGame(playedGame(1, daily))
    await calls.playAs('Bo')
    expect(await calls.beginGame(daily.deal)).toEqual({ seen: false, best: null })
    expect(await calls.finishGame(playedGame(2, { ...daily, name: 'Bo' }))).toMatchObject({
      summary: { assists: [] },
      previousBest: scoreOf(playedGame(1, daily)),
      holder: 'Ada',
      ownBest: null,
    })
  })

  test.each([
    ['today’s deal', daily],
    ['a level', { deal: levelDeal(journeyLevel(8), 1), moves: 1 }],
    ['Classic', { deal: newDeal('classic', 1) }],
    ['Zen', { deal: newDeal('zen', 1) }],
  ])('two unfinished tries at %s both stand', async (_name, label) => {
    const { calls, folder } = await startApp(newFolder(), 'Ada')
    const games = [playedGame(1, label), playedGame(2, { ...label, name: 'Bo' })] as const
    await calls.saveGame(games[0])
    await calls.playAs('Bo')
    expect(await calls.savedGames()).toEqual([])
    await calls.saveGame(games[1])
    const { storage } = await startApp(folder)
    expect([await savesOf(storage, ADA), await savesOf(storage, BO)]).toEqual([
      [games[0]],
      [games[1]],
    ])
  })

  test('difficulty, options and lessons are, while sound and language are the computer’s', async () => {
    const { calls, folder } = await startApp(newFolder(), 'Ada')
    const { options } = DEFAULT_SETTINGS
    const own = {
      puzzleDifficulty: 'harder' as const,
      taught: ['bomb'],
      options: { ...options, blitz: { ...options.blitz, cols: 9 } },
    }
    const shared = { muted: true, language: 'de' as const }
    await calls.changeSettings({ ...own, ...shared })
    const next = (await startApp(folder)).calls
    expect((await next.playAs('Bo')).settings).toEqual({ ...DEFAULT_SETTINGS, ...shared })
    expect((await next.playAs('Ada')).settings).toEqual({ ...DEFAULT_SETTINGS, ...shared, ...own })
  })

  test('misses, medals and levels are', async () => {
    const { calls } = await fill()
    await calls.keepMedals([{ id: 'game-000001', medal: 'gold' }])
    await calls.finishGame(playedGame(9, { deal: levelDeal(journeyLevel(1), 1), moves: 1 }))
    const counts = async () => [
      (await calls.misses('2026-01-01')).count,
      Object.keys(await calls.bestMedals()).length,
      (await calls.levelGames()).length,
    ]
    expect(await counts()).toEqual([1, 1, 1])
    await calls.choosePlayer(BO)
    expect(await counts()).toEqual([0, 0, 0])
  })
})

describe('changing players', () => {
  const records = (folder: string) =>
    Object.entries(contentsOf(folder)).filter(([file]) => /^(games|saves|puzzles)\//.test(file))

  test('a rename shows everywhere and rewrites no record, and the old name is free again', async () => {
    const { calls, folder, healthy } = await fill()
    const before = records(folder)
    await calls.changePlayer(ADA, { name: 'Adele' })
    const next = await startApp(folder)
    const renamed = JSON.stringify(healthy).replaceAll('"Ada"', '"Adele"')
    expect(JSON.parse(JSON.stringify(await allIn(next.storage)))).toEqual(JSON.parse(renamed))
    expect(records(folder)).toEqual(before)
    expect(names(await next.calls.playAs('Ada'))).toEqual(['Bo', 'Adele', 'Ada'])
    expect(await next.calls.savedGames()).toEqual([])
  })

  test('a merge makes two records one, in the order that they were played, and can be undone', async () => {
    const { storage, calls, folder, healthy } = await fill()
    expect(await calls.mergePlayer(ADA, BO)).toMatchObject({
      players: [{ id: BO }],
      player: { id: BO },
    })
    const alone = (await startApp()).calls
    await alone.keepTry(tried(2, { hints: 1 }))
    await alone.keepTry(tried(1, { solved: true }))
    const merged = await startApp(folder)
    expect((await merged.calls.puzzleRecord(BO)).curve).toEqual(
      (await alone.puzzleRecord(ADA)).curve,
    )
    expect(await merged.calls.history()).toMatchObject(Array(4).fill({ name: 'Bo', owner: BO }))
    expect(await merged.calls.savedGames()).toMatchObject([{ game: { name: 'Bo' } }])
    expect(await merged.calls.hasSeen(newDeal('blitz', 50))).toBe(true)

    await calls.mergePlayer(ADA, null)
    await calls.choosePlayer(ADA)
    const { history, tables, household } = await allIn(storage)
    expect({ history, tables, household }).toEqual({
      history: healthy.history,
      tables: healthy.tables,
      household: healthy.household,
    })
  })

  test('two machines that merge two players each into the other end with one', async () => {
    const [here, there] = [await fill(), newFolder()]
    cpSync(here.folder, there, { recursive: true })
    await here.calls.mergePlayer(ADA, BO)
    await (await startApp(there)).calls.mergePlayer(BO, ADA)
    cpSync(there, here.folder, { recursive: true })
    const { calls } = await startApp(here.folder)
    expect((await calls.household()).players).toHaveLength(1)
    expect(await calls.history()).toHaveLength(4)
  })

  test('a backup from before a rename or a merge undoes neither', async () => {
    const { storage, calls } = await fill()
    const { text } = await backupOf(storage)
    await calls.changePlayer(ADA, { name: 'Adele', gentle: true })
    await calls.mergePlayer(BO, ADA)
    await restore(storage, text)
    expect((await calls.household()).players).toMatchObject([{ name: 'Adele', gentle: true }])
  })

  test('a removed player’s name can be taken, by someone who stays apart from them', async () => {
    const { calls } = await fill()
    const first = (await calls.removePlayer(ADA))!
    const { player } = await calls.playAs('Ada')
    expect([await calls.savedGames(), await calls.history()]).toEqual([[], []])
    await calls.erase((await calls.removePlayer(player!.id))!.id)
    await calls.playAs('ada')
    await calls.putBack(first.id)
    expect(names(await calls.household())).toEqual(['Bo', 'Ada 2', 'ada'])
    expect(await calls.history()).toMatchObject(Array(4).fill({ name: 'Ada 2' }))
  })

  test('a running terminal follows its player through a rename', async () => {
    const { calls, folder } = await fill()
    const terminal = openTerminalStorage(folder)
    const { id } = await terminal.playAs('Bo')
    await calls.changePlayer(BO, { name: 'Robert' })
    expect(await terminal.playAs('Bo', id)).toMatchObject({ id: BO, name: 'Robert' })
  })
})
