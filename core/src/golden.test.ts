import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { boardToRows } from './board/rows.ts'
import { readReplay, writeReplay } from './formats/replay-file.ts'
import { newDeal, startDeal, tableKey } from './game/deal.ts'
import { playThrough } from './game/replay.ts'
import { PAIRS } from './rules/events.ts'
import { MODES } from './rules/modes/registry.ts'
import { GOLDEN_SCORES, goldenText } from './testing/golden.ts'
import { kindsOf, valueOf } from './testing/play.ts'

const RELEASED = ['gemmatch', 'blitz', 'collapse', 'classic', 'zen', 'duel'] as const

test.each(Object.entries(GOLDEN_SCORES))(
  '%s.gemfall scores %i, and is written the same in today’s version',
  (name, score) => {
    const { game, outcome } = valueOf(readReplay(goldenText(name)))
    expect(outcome.score).toBe(score)
    expect(writeReplay(game, score)).toBe(
      goldenText(name).replace('"formatVersion": 1', '"formatVersion": 3'),
    )
  },
)

test('the golden replays have every released mode, pair and event, and swaps during cascades', () => {
  const games = Object.keys(GOLDEN_SCORES).map((name) => valueOf(readReplay(goldenText(name))))
  const kinds = new Set<string>()
  let midCascade = 0
  for (const { game } of games) {
    let settled = true
    playThrough(game.replay, ({ state, events }, _, byMove) => {
      for (const kind of kindsOf(events)) kinds.add(kind)
      if (byMove && !settled) midCascade++
      settled = state.settled
    })
  }
  expect(new Set(games.map(({ game }) => game.replay.deal.mode))).toEqual(new Set(RELEASED))
  expect(new Set(games.flatMap(({ outcome }) => outcome.pairs))).toEqual(new Set(PAIRS))
  expect([...kinds].toSorted().join(' ')).toBe(
    'bonus close deal fall finale newColour over reshuffle stage stuck swap timeUp wave',
  )
  expect(midCascade).toBeGreaterThan(200)
})

test.each([
  ['gemmatch', '943215cdc79c2e40'],
  ['blitz', '943215cdc79c2e40'],
  ['collapse', 'ad8e7a214f8cd6f4'],
] as const)('the deals of %s never change, at any size', (mode, fingerprint) => {
  const { cols: side, colours: palette } = MODES[mode].limits
  const hash = createHash('sha256')
  for (let colours = palette.min; colours <= palette.max; colours++) {
    for (const cols of [side.min, 11, side.max]) {
      for (const rows of [side.min, side.max]) {
        const { state } = startDeal(newDeal(mode, colours * cols, { cols, rows, colours }))
        hash.update(boardToRows(state.board).join())
      }
    }
  }
  expect(hash.digest('hex').slice(0, 16)).toBe(fingerprint)
})

test('each set of options has a high-score table, whose key never changes', () => {
  const deals = [
    ...RELEASED.map((mode) => newDeal(mode, 1)),
    newDeal('blitz', 1, { seconds: null, specials: false }),
  ]
  expect(deals.map(tableKey)).toEqual([
    'gemmatch-8x8x4-120-specials',
    'blitz-8x8x6-60-specials',
    'collapse-12x10x4-untimed-closeColumns-clearable',
    'classic-8x8x6-untimed-specials',
    'zen-8x8x6-untimed-specials',
    'duel-8x8x6-26moves-specials',
    'blitz-8x8x6-untimed',
  ])
})
