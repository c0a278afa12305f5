import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { atOnce } from 'gemfall-core/internal/base'
import { draftBoard, levelDeal, mistakesIn, tidyLevel } from 'gemfall-core/internal/formats'
import { levelKey } from 'gemfall-core/internal/game'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { parseJson, parseOrNull } from './files/json.ts'
import { DraftSchema, LEVELS } from './kinds/level.ts'
import { openTerminalStorage } from './terminal.ts'
import { contentsOf, playedGame } from './testing/games.ts'
import { layOut, statesDuring } from './testing/kills.ts'
import { copyLevels, drafted, edit } from './testing/levels.ts'
import { mangled } from './testing/mangled.ts'
import {
  ADA,
  BO,
  FIXTURES,
  backupOf,
  newFolder,
  restore,
  setClock,
  settle,
  startApp,
} from './testing/open.ts'

type App = Awaited<ReturnType<typeof startApp>>

const ID = 'level-000001'
const AWKWARD = '<b>=1+1 "a" #x,../שלום 👨‍👩‍👧'

const movesIn = async ({ calls }: App) =>
  (await calls.levels()).map(({ draft }) => draft.moves).sort((a, b) => a - b)
const filesIn = ({ folder }: App) =>
  readdirSync(join(folder, 'levels')).filter((name) => name.endsWith('.json'))
const top = async ({ calls }: App) => (await calls.levels())[0]!
const change = async (app: App, moves: number) => edit(app, await top(app), drafted(moves))

/** Ada has a level of one move. */
async function withLevel() {
  const app = await startApp(newFolder(), 'Ada')
  await app.calls.keepLevel(ID, drafted(1), 'made')
  return app
}

async function sync(...apps: App[]) {
  for (const { storage } of apps) await storage.flush()
  for (const from of apps)
    for (const to of apps) if (from !== to) copyLevels(from.folder, to.folder)
  for (const { storage } of apps) await settle(storage)
}

async function twoMachines() {
  const [here, there] = [await withLevel(), await startApp(newFolder(), 'Ada')]
  await sync(here, there)
  return [here, there] as const
}

describe('a level', () => {
  test('is kept with its mistakes, in one file, and the last changed comes first whatever the clock says', async () => {
    const app = await withLevel()
    const draft = drafted(3, AWKWARD)
    await app.calls.keepLevel('level-000002', drafted(2), 'made')
    setClock('2001-01-01')
    expect(await edit(app, (await app.calls.levels())[1]!, draft)).toEqual({ id: ID, stored: true })
    await settle(app.storage)
    const { calls, notices } = await startApp(app.folder)
    expect(mistakesIn(draft)).not.toEqual([])
    expect(await calls.levels()).toMatchObject([
      { id: ID, owner: ADA, origin: 'made', draft },
      { id: 'level-000002' },
    ])
    expect([filesIn(app).length, notices]).toEqual([2, []])
  })

  test('is not written again when nothing has changed, and ends as the last of many quick strokes', async () => {
    const app = await withLevel()
    const [opened, before] = [await top(app), filesIn(app)]
    expect(await edit(app, opened, drafted(1))).toEqual({ id: ID, stored: true })
    expect([await top(app), filesIn(app)]).toEqual([opened, before])
    for (let moves = 2; moves <= 100; moves++) void edit(app, opened, drafted(moves))
    expect(await movesIn(app)).toEqual([100])
    await settle(app.storage)
    expect([await movesIn(await startApp(app.folder)), filesIn(app).length]).toEqual([[100], 1])
  })

  test('is refused under an id that could not be read back', async () => {
    const app = await withLevel()
    await expect(app.calls.keepLevel('short', drafted(2), 'made')).rejects.toThrow('"short"')
    await settle(app.storage)
    expect([await movesIn(app), filesIn(app).length]).toEqual([[1], 1])
  })

  test('stays one when it is renamed while its editor is open', async () => {
    const app = await withLevel()
    const opened = await top(app)
    await edit(app, opened, drafted(2))
    await edit(app, await top(app), drafted(2, 'Lake'))
    await edit(app, opened, drafted(3))
    expect(await app.calls.levels()).toMatchObject([{ id: ID, draft: drafted(3) }])
  })

  test('stays one when a stroke comes before its editor knows the version', async () => {
    const app = await startApp((await withLevel()).folder)
    const opened = await top(app)
    await app.calls.keepLevel(ID, drafted(2), 'made')
    await edit(app, opened, drafted(3))
    expect(await app.calls.levels()).toMatchObject([{ id: ID, draft: drafted(3) }])
  })

  test.each([
    ['the first stroke of a sitting', 2],
    ['a later stroke', 3],
  ])('is as it was or as it is after a kill during %s', async (_, moves) => {
    const app = await withLevel()
    const opened = await top(app)
    await edit(app, opened, drafted(moves - 1))
    const states = await statesDuring(app.folder, () =>
      edit(app, opened, drafted(moves)).then(() => settle(app.storage)),
    )
    const found = new Set<string>()
    for (const state of states) {
      const { calls, notices } = await startApp(layOut(newFolder(), state))
      found.add(String((await calls.levels()).map(({ id, draft }) => `${id} ${draft.moves}`)))
      expect(notices).toEqual([])
    }
    expect([...found]).toEqual([`${ID} ${moves - 1}`, `${ID} ${moves}`])
  })

  test('that the terminal keeps is news to the window', async () => {
    const app = await withLevel()
    await settle(app.storage)
    await change(app, 2)
    expect(await settle(app.storage)).toBe(false)
    await openTerminalStorage(app.folder).keepSentLevel(drafted(7))
    expect([await settle(app.storage), await movesIn(app)]).toEqual([true, [2, 7]])
  })

  test('is deleted, put back and erased, with every earlier record of it', async () => {
    const app = await withLevel()
    const { calls } = app
    await edit(app, await top(app), drafted(2, AWKWARD))
    const deletion = (await calls.deleteLevel(ID))!
    expect(deletion).toMatchObject({ name: 'Ada', games: 0, levels: [AWKWARD] })
    expect([await movesIn(app), await calls.deletions()]).toEqual([[], [deletion]])
    await calls.putBack(deletion.id)
    expect([await movesIn(app), await calls.deletions()]).toEqual([[2], []])
    await change(app, 3)
    expect(await calls.erase((await calls.deleteLevel(ID))!.id)).toBe(true)
    expect([await movesIn(app), readdirSync(join(app.folder, 'levels'))]).toEqual([[], []])
  })
})

describe('players', () => {
  test('cannot change or delete another’s level: an edit makes them a copy', async () => {
    const app = await withLevel()
    const hers = await top(app)
    await app.calls.playAs('Bo')
    expect(await app.calls.deleteLevel(ID)).toBeNull()
    const { id } = await edit(app, hers, drafted(2))
    expect(await edit(app, hers, drafted(3))).toEqual({ id, stored: true })
    await settle(app.storage)
    expect(await app.calls.levels()).toMatchObject([{ id, owner: BO, draft: drafted(3) }, hers])
    await app.calls.keepLevel(ID, drafted(4), 'made')
    expect(await app.calls.levels()).toContainEqual(hers)
  })

  test('keep their levels through a rename, a reset, a merge and a removal, until they are erased', async () => {
    const app = await withLevel()
    const { calls } = app
    const owners = async () => (await calls.levels()).map(({ owner }) => owner)
    await calls.changePlayer(ADA, { name: 'Adele' })
    await calls.finishGame(playedGame(1, { owner: ADA }))
    expect(await calls.resetPlayer(ADA)).not.toHaveProperty('levels')
    await calls.playAs('Bo')
    await calls.mergePlayer(ADA, BO)
    await change(app, 2)
    expect(await owners()).toEqual([BO])
    await calls.mergePlayer(ADA, null)
    const removal = (await calls.removePlayer(ADA))!
    expect([removal.levels, await owners()]).toEqual([['Pond'], []])
    await calls.putBack(removal.id)
    expect([await owners(), await movesIn(app)]).toEqual([[ADA], [2]])
    expect(await calls.erase((await calls.removePlayer(ADA))!.id)).toBe(true)
    expect(filesIn(app)).toEqual([])
  })

  test('the first has what was kept before anyone had a name', async () => {
    const app = await startApp()
    await app.calls.keepSentLevel(drafted(1))
    await app.calls.keepLevel(ID, drafted(2), 'made')
    await app.calls.playAs('Ada')
    await app.calls.keepLevel(ID, drafted(3), 'made')
    await app.calls.keepSentLevel(drafted(1))
    await settle(app.storage)
    expect(await (await startApp(app.folder)).calls.levels()).toMatchObject([
      { id: ID, owner: ADA, draft: drafted(3) },
      { owner: ADA, origin: 'sent' },
    ])
  })

  test('have their own tries at levels, and can ask for everyone’s', async () => {
    const { calls } = await startApp(newFolder(), 'Ada')
    const deal = levelDeal(journeyLevel(1), 1)
    for (const [number, name] of ['Ada', 'Bo'].entries())
      await calls.finishGame(playedGame(number, { deal, name }))
    await calls.finishGame(playedGame(3))
    expect(await calls.levelGames()).toMatchObject([{ owner: ADA }])
    const owners = (await calls.levelGames('everyone')).map(({ owner }) => owner)
    expect(owners.sort()).toEqual([ADA, BO].sort())
  })
})

describe('a level that is sent', () => {
  const starred = (name: string, third: number) => {
    const draft = drafted(9, name)
    return { ...draft, level: { ...draft.level, stars: [100, third] as const } }
  }

  test('is kept once for each player, on two machines too', async () => {
    const [here, there] = await twoMachines()
    const kept = await here.calls.keepSentLevel(drafted(9))
    expect(await here.calls.keepSentLevel(drafted(9))).toEqual(kept)
    await there.calls.keepSentLevel(drafted(9))
    await sync(here, there)
    expect([await movesIn(here), await movesIn(there)]).toEqual([
      [1, 9],
      [1, 9],
    ])
    await here.calls.playAs('Bo')
    expect(await here.calls.keepSentLevel(drafted(9))).toMatchObject({ owner: BO, origin: 'sent' })
    expect(await movesIn(here)).toEqual([1, 9, 9])
  })

  test('to two players is one while they are merged, and is deleted as one', async () => {
    const app = await startApp(newFolder(), 'Ada')
    const { calls } = app
    await calls.keepSentLevel(drafted(9))
    await calls.playAs('Bo')
    const kept = await calls.keepSentLevel(drafted(9))
    await calls.mergePlayer(ADA, BO)
    expect(await calls.levels()).toEqual([kept])
    const deletion = (await calls.deleteLevel(kept.id))!
    expect(await calls.levels()).toEqual([])
    await calls.putBack(deletion.id)
    expect(await calls.levels()).toEqual([kept])
    await calls.mergePlayer(ADA, null)
    expect(await movesIn(app)).toEqual([9, 9])
  })

  test('takes a new name and stars, until its player changes it', async () => {
    const app = await withLevel()
    const { calls } = app
    const { id } = await calls.keepSentLevel(starred('Pond', 200))
    for (const [sent, draft] of [
      [starred('Lake', 300), starred('Lake', 300)],
      [drafted(9, 'Sea'), starred('Sea', 300)],
    ] as const)
      expect(await calls.keepSentLevel(sent)).toMatchObject({ id, draft })
    await edit(app, await top(app), starred('Mine', 300))
    expect(await calls.keepSentLevel(starred('Pond', 400))).toEqual(await top(app))
    expect(await calls.levels()).toMatchObject([{ id, draft: starred('Mine', 300) }, { id: ID }])
  })

  test('back to its maker changes nothing, and brings back one that was deleted', async () => {
    const app = await withLevel()
    const own = await top(app)
    expect(await app.calls.keepSentLevel(drafted(1, 'Other'))).toEqual(own)
    await app.calls.deleteLevel(ID)
    const back = await app.calls.keepSentLevel(drafted(1, 'Other'))
    expect(back).toMatchObject({ id: ID, origin: 'made', draft: own.draft })
    expect([await app.calls.levels(), await app.calls.deletions()]).toEqual([[back], []])
  })

  test('again after its copy was made into another is kept beside that', async () => {
    const app = await withLevel()
    await edit(app, await app.calls.keepSentLevel(drafted(9)), drafted(10))
    await settle(app.storage)
    await app.calls.keepSentLevel(drafted(9))
    expect(await movesIn(app)).toEqual([1, 9, 10])
  })
})

describe('two machines', () => {
  test('take turns at one level, and no old copy undoes anything', async () => {
    const [here, there] = await twoMachines()
    const old = newFolder()
    for (const [turn, app] of [there, here, here, there].entries()) {
      copyLevels(app.folder, old)
      await change(app, turn + 2)
      await sync(here, there)
    }
    copyLevels(old, here.folder)
    await sync(here, there)
    for (const app of [here, there]) {
      expect(await app.calls.levels()).toMatchObject([{ id: ID, draft: drafted(5) }])
      expect(filesIn(app)).toHaveLength(1)
    }
  })

  test('that both change one have two, which go on apart under their ids', async () => {
    const [here, there] = await twoMachines()
    await Promise.all([change(here, 10), change(there, 20)])
    const backup = (await backupOf(there.storage)).text
    await sync(here, there)
    const ids = async ({ calls }: App) =>
      (await calls.levels()).toSorted((a, b) => a.draft.moves - b.draft.moves).map(({ id }) => id)
    const parted = await ids(here)
    for (const app of [here, there, here]) {
      for (const level of await app.calls.levels())
        await edit(app, level, drafted(level.draft.moves + 1))
      await restore(app.storage, backup)
      await sync(here, there)
    }
    for (const app of [here, there])
      expect([await movesIn(app), await ids(app)]).toEqual([[13, 23], parted])
  })

  test.each([
    ['before its first stroke', []],
    ['between its strokes', [2]],
  ])('keep a change that arrives under an open editor, %s', async (_, strokes) => {
    const [here, there] = await twoMachines()
    const opened = await top(here)
    for (const moves of strokes) await edit(here, opened, drafted(moves))
    await sync(here, there)
    await change(there, 20)
    await sync(here, there)
    for (const moves of [3, 4]) await edit(here, opened, drafted(moves))
    await sync(here, there)
    expect([await movesIn(here), await movesIn(there)]).toEqual([
      [4, 20],
      [4, 20],
    ])
  })

  test('agree on a deletion, but an edit that it had not seen brings the level back', async () => {
    const [here, there] = await twoMachines()
    const deletion = await here.calls.deleteLevel(ID)
    await sync(here, there)
    expect([await movesIn(there), await there.calls.deletions()]).toEqual([[], [deletion]])
    await there.calls.putBack(deletion!.id)
    await sync(here, there)
    await Promise.all([here.calls.deleteLevel(ID), change(there, 2)])
    await sync(here, there)
    for (const app of [here, there])
      expect([await movesIn(app), await app.calls.deletions()]).toEqual([[2], []])
  })

  test('lose no stroke of an editor that is open while the other deletes', async () => {
    const [here, there] = await twoMachines()
    const opened = await top(here)
    await edit(here, opened, drafted(2))
    await sync(here, there)
    await there.calls.deleteLevel(ID)
    await edit(here, opened, drafted(3, 'Lake'))
    await sync(here, there)
    expect(await there.calls.deletions()).toMatchObject([{ levels: ['Lake'] }])
    await edit(here, opened, drafted(4))
    await sync(here, there)
    expect(await there.calls.levels()).toMatchObject([{ id: ID, draft: drafted(4) }])
  })
})

describe('a backup', () => {
  test('counts its levels, brings an earlier one up to date, and changes nothing the second time', async () => {
    const [here, there] = await twoMachines()
    await change(here, 2)
    await here.calls.keepLevel('level-000002', drafted(3), 'made')
    await here.calls.deleteLevel((await here.calls.keepSentLevel(drafted(4))).id)
    const { text, levels } = await backupOf(here.storage)
    const nothing = { added: 0, known: 0, damaged: 0 }
    expect(levels).toBe(2)
    expect(await restore(there.storage, text)).toEqual({
      ok: true,
      value: { ...nothing, levels: 2 },
    })
    expect(await there.calls.levels()).toEqual(await here.calls.levels())
    expect(await there.calls.deletions()).toEqual(await here.calls.deletions())
    const before = contentsOf(there.folder)
    expect(await restore(there.storage, text)).toEqual({
      ok: true,
      value: { ...nothing, deletedLevels: 1 },
    })
    expect(contentsOf(there.folder)).toEqual(before)
  })

  test('that is older undoes no edit and no deletion', async () => {
    const app = await withLevel()
    const { text } = await backupOf(app.storage)
    await change(app, 2)
    expect(await restore(app.storage, text)).not.toHaveProperty('value.levels')
    expect(await movesIn(app)).toEqual([2])
    await app.calls.deleteLevel(ID)
    expect(await restore(app.storage, text)).toMatchObject({ value: { deletedLevels: 1 } })
    expect(await movesIn(app)).toEqual([])
  })

  test('in which a level was changed and deleted leaves it here', async () => {
    const [here, there] = await twoMachines()
    await change(there, 2)
    await there.calls.deleteLevel(ID)
    await restore(here.storage, (await backupOf(there.storage)).text)
    expect([await movesIn(here), await here.calls.deletions()]).toEqual([[1], []])
  })
})

describe('a draft', () => {
  const sound = drafted(9)
  const { level } = sound
  const square = (cols: number, rows: number) => Array(rows).fill(Array(cols).fill('.').join(' '))

  test.each([
    ['rows of two widths', { level: { ...level, rows: [...level.rows, '. . . . . .'] } }],
    ['a mark that means nothing', { level: { ...level, rows: [...level.rows, '. . x . .'] } }],
    ['four columns', { level: { ...level, rows: square(4, 5) } }],
    ['seventeen rows', { level: { ...level, rows: square(5, 17) } }],
    ['one score for stars', { level: { ...level, stars: [1] } }],
    ['no move', { moves: 0 }],
    ['201 moves', { moves: 201 }],
    ['eight colours', { colours: 8 }],
    ['four goals', { goals: Array(4).fill({ kind: 'score', count: 1 }) }],
    ['a goal that no file can hold', { goals: [{ kind: 'clear', count: 1 }] }],
    ['a goal of nothing', { goals: [{ kind: 'score', count: 0 }] }],
  ])('with %s is refused', (_, flaw) => {
    expect(parseOrNull(DraftSchema, { ...sound, ...flaw })).toBeNull()
  })

  test('may be any of the journey’s, and loses its place there', () => {
    for (let number = 1; number <= 60; number++) {
      const { level: own, ...rest } = journeyLevel(number)
      const { name, rows, stars } = own
      const marked = { ...own, day: '2026-01-01', endless: 61, extraMoves: 3, name: `${name}\n` }
      expect(parseOrNull(DraftSchema, { ...rest, level: marked })).toEqual({
        ...rest,
        level: { name, rows, stars },
      })
    }
  })

  test('from any mangled record that is read has a board, a key and mistakes to show', async () => {
    const app = await withLevel()
    const text = readFileSync(join(app.folder, 'levels', filesIn(app)[0]!), 'utf8')
    const mark = fc.constantFrom(...'. - - 1 7! * r rr v m c 2cff f x'.split(' '))
    const marks = fc.array(mark, { minLength: 5, maxLength: 5 }).map((each) => each.join(' '))
    const redrawn = fc
      .array(marks, { minLength: 4, maxLength: 6 })
      .map((rows) => text.replace(JSON.stringify(level.rows), JSON.stringify(rows)))
    let read = 0
    fc.assert(
      fc.property(fc.oneof(mangled(text), redrawn), (spoilt) => {
        const record = atOnce(LEVELS.read(parseJson(spoilt)))
        if (typeof record === 'string') return
        read++
        expect(draftBoard(record.draft).cols).toBe(5)
        expect(levelKey(tidyLevel(record.draft))).toHaveLength(14)
        expect(mistakesIn(record.draft)).toBeInstanceOf(Array)
      }),
      { seed: 1, numRuns: 10 * Number(process.env.GEMFALL_FUZZ_RUNS ?? 60) },
    )
    expect(read).toBeGreaterThan(10)
  })
})

test('a folder and a backup with levels, and with the day’s level and one after the last, open', async () => {
  const read = (file: string) => readFileSync(join(FIXTURES, 'levels-1', file), 'utf8')
  const [opened, restored] = [await startApp(newFolder('levels-1/data')), await startApp()]
  await restore(restored.storage, read('backup.gemfall-backup'))
  await restored.storage.flush()
  // The last has its summaries from the caches.
  for (const { calls, notices } of [opened, restored, await startApp(restored.folder)]) {
    expect({
      levels: await calls.levels(),
      deletions: await calls.deletions(),
      tries: (await calls.history()).map(({ level }) => level),
      unfinished: (await calls.savedGames()).map(({ game }) => game.replay.deal.level),
    }).toEqual(JSON.parse(read('shown.json')))
    expect(notices).toEqual([])
  }
})
