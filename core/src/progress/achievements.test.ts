import { expect, test } from 'vitest'
import { boardFromRows } from '../board/rows.ts'
import { boardDeal, newDeal } from '../game/deal.ts'
import { PAIRS } from '../rules/events.ts'
import { played } from '../testing/games.ts'
import { duelSummary, summary } from '../testing/summaries.ts'
import { achievementsOf, achievementsOfPlayer, awaitingReview } from './achievements.ts'
import { noPuzzles } from './puzzle-record.ts'
import type { Summary } from './summary.ts'

const earned = (...games: Summary[]) =>
  achievementsOf(games).flatMap(({ id, game }) => (game ? [id] : []))

const small = newDeal('collapse', 0, { cols: 7, rows: 9 }).options

test.each<[Partial<Summary>, string[]]>([
  [{}, []],
  [{ made: { line: 1, bomb: 0, wild: 0 } }, ['line']],
  [{ made: { line: 0, bomb: 1, wild: 2 } }, ['bomb', 'wild']],
  ...PAIRS.map((pair): [Partial<Summary>, string[]] => [{ pairs: [pair] }, [pair]]),
  [{ largest: 4, largestWave: 29 }, []],
  [{ largest: 5, largestWave: 30 }, ['chain5', 'wave']],
  [{ largest: 20 }, ['chain5', 'chain10']],
  [{ mode: 'collapse', largest: 19 }, []],
  [{ mode: 'collapse', largest: 40, largestWave: 40 }, ['group20', 'group40']],
  [{ mode: 'collapse', left: 0, par: 101 }, ['emptyBoard']],
  [{ mode: 'collapse', par: 100 }, ['par']],
  [{ mode: 'collapse', par: 150, formerPar: 100 }, ['par']],
  [{ mode: 'collapse', options: small, left: 0, par: 100 }, []],
  [{ accuracy: 100, moves: 19 }, []],
  [{ accuracy: 89, moves: 20 }, ['accuracy75']],
  [{ accuracy: 40, formerAccuracy: 79, moves: 20 }, ['accuracy75']],
  [{ accuracy: 90, moves: 20 }, ['accuracy75', 'accuracy90']],
  [{ largest: 5, assists: ['hint'], daily: '2026-01-01' }, ['daily']],
  [{ mode: 'collapse', left: 0, table: null, code: null }, []],
])('%j earns %j', (change, ids) => {
  expect(earned(summary(1, change))).toEqual(ids)
})

const FEATS: Partial<Summary> = {
  made: { line: 1, bomb: 1, wild: 1 },
  pairs: PAIRS,
  largest: 10,
  largestWave: 30,
  accuracy: 90,
  moves: 20,
}
const ON_THE_BOARD = ['line', 'bomb', 'wild', 'chain5', 'chain10', 'wave', ...PAIRS]
const ACCURATE = ['accuracy75', 'accuracy90']
const atLevel = (number?: number) => ({ level: { number, name: '' }, table: null, code: null })

test.each<[string, Partial<Summary>, string[]]>([
  ['Gem Match', { mode: 'gemmatch' }, [...ON_THE_BOARD, ...ACCURATE]],
  ['Classic', { mode: 'classic', stage: 5 }, [...ON_THE_BOARD, ...ACCURATE, 'stage5']],
  ['Zen', { mode: 'zen', stage: 15, accuracy: undefined }, ON_THE_BOARD],
  ['a lost level of the journey', atLevel(7), [...ON_THE_BOARD, ...ACCURATE]],
  ['the same with a hint', { ...atLevel(7), assists: ['hint'] }, []],
  ['a level from a file', { ...atLevel(), won: true, stars: 3 }, []],
])('what is done in %s earns what it promises', (_, kind, ids) => {
  expect(new Set(earned(summary(1, { ...FEATS, ...kind })))).toEqual(new Set(ids))
})

test('a streak is earned by the game that reaches it', () => {
  const games = [1, 2, 4, 5, 6, 7, 8, 9, 10, 11].map((day) =>
    summary(24 * (day - 1), { daily: `2026-01-${String(day).padStart(2, '0')}` }),
  )
  expect(achievementsOf(games).flatMap(({ id, game }) => (game ? [[id, game.daily]] : []))).toEqual(
    [
      ['daily', '2026-01-01'],
      ['streak3', '2026-01-06'],
      ['streak7', '2026-01-10'],
    ],
  )
})

test('an achievement is new once for each player', () => {
  const first = summary(1, { largest: 5 })
  const second = summary(2, { largest: 10 })
  const other = summary(3, { largest: 5, owner: '__proto__' })
  const games = [other, second, first]
  const firstEarnedBy = ({ id, owner }: Summary) =>
    achievementsOfPlayer(owner, games, [], noPuzzles()).flatMap((each) =>
      each.game?.id === id ? each.id : [],
    )
  expect(games.map(firstEarnedBy)).toEqual([['chain5'], ['chain10'], ['chain5']])
})

test('a game awaits review only while one could unlock something', () => {
  const waiting = (...games: Summary[]) => awaitingReview(games).map(({ id }) => id)
  const long = summary(1, { moves: 20 })
  const collapse = summary(2, { mode: 'collapse', moves: 5 })
  expect(waiting(long, collapse)).toEqual([long.id, collapse.id])
  expect(waiting(long, collapse, summary(3, { moves: 20, accuracy: 95 }))).toEqual([collapse.id])
  expect(waiting(summary(1, { moves: 19 }), { ...long, assists: ['hint'] })).toEqual([])
  expect(waiting({ ...long, accuracy: 50 }, { ...collapse, par: 101 })).toEqual([])
})

test('a daily counts for a streak from its first move', () => {
  const [first, second, third] = [1, 2, 3].map((day) =>
    summary(24 * day, { daily: `2026-01-0${day}` }),
  )
  const saved = (game: Summary) => ({
    ...game,
    replay: played(boardDeal(boardFromRows(['1122'])), ['a1']),
  })
  const hatTrick = (history, unfinished) =>
    achievementsOfPlayer(first.owner, history, unfinished, noPuzzles()).find(
      ({ id }) => id === 'streak3',
    )
  expect(hatTrick([first, third], [])?.earnedAt).toBeUndefined()
  expect(hatTrick([first, third], [saved(second)])?.game).toBe(third)
  expect(hatTrick([first, second], [saved(third)])).toMatchObject({
    earnedAt: third.playedAt,
    game: undefined,
  })
})

const BO = { name: 'Bo', owner: 'bo' }
const earnedBy = (player: string, ...games: Summary[]) =>
  achievementsOfPlayer(player, games, [], noPuzzles()).flatMap(({ id, game }) => (game ? [id] : []))

test('what both sides of a duel did together earns nobody anything', () => {
  const feats = { made: { line: 1, bomb: 1, wild: 1 }, pairs: PAIRS, largest: 20, largestWave: 40 }
  const lost = duelSummary(1, { bot: 8 }, [0, 9000], { ...feats, accuracy: 100, moves: 26 })
  expect([earned(lost), awaitingReview([lost])]).toEqual([[], []])
})

test.each<[string, Summary, string[]]>([
  ['a draw', duelSummary(1, { bot: 8 }, [900, 900]), []],
  ['the third bot', duelSummary(1, { bot: 3 }, [960, 900], { trailed: [490, 900] }), ['duelWin']],
  ['a close win', duelSummary(1, { bot: 1 }, [950, 900]), ['duelWin', 'duelClose']],
  [
    'a comeback',
    duelSummary(1, { bot: 1 }, [990, 900], { trailed: [500, 0] }),
    ['duelWin', 'duelComeback'],
  ],
  ['the fourth bot', duelSummary(1, { bot: 4 }, [990, 900]), ['duelWin', 'duelHalf']],
  ['the top', duelSummary(1, { bot: 8 }, [990, 900]), ['duelWin', 'duelHalf', 'duelTop']],
  [
    'the top, with help',
    duelSummary(1, { bot: 8 }, [910, 900], { assists: ['undo'], trailed: [800, 0] }),
    ['duelWin', 'duelHalf'],
  ],
  [
    'the top, with a head start',
    duelSummary(1, { bot: 8 }, [990, 900], { headStart: [500, 0] }),
    ['duelWin', 'duelHalf'],
  ],
  ['a position from a file', duelSummary(1, { bot: 8 }, [990, 900], { code: null }), []],
  [
    'one that the other gave up',
    duelSummary(1, BO, [0, 0], { complete: false, versus: { side: 0, against: BO, gaveUp: 1 } }),
    [],
  ],
])('in a duel: %s', (_, game, ids) => {
  expect(earnedBy('ada', game)).toEqual(ids)
})

test('of two people each earns their own, whoever began the duel', () => {
  const game = duelSummary(1, BO, [900, 1000], { trailed: [100, 700] })
  expect(['ada', 'bo', 'cy'].map((player) => earnedBy(player, game))).toEqual([
    ['duelPerson'],
    ['duelWin', 'duelPerson', 'duelComeback'],
    [],
  ])
  expect(earned(game)).toEqual(earnedBy('bo', game))
})
