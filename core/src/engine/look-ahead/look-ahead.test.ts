import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { MAX_SEED, Rng } from '../../base/rng.ts'
import { type Board, COLOURS, SPECIALS, makeBoard, tileAt } from '../../board/board.ts'
import { fall } from '../../board/gravity.ts'
import { boardFromRows } from '../../board/rows.ts'
import { OBSTACLES, countObstacles } from '../../board/terrain.ts'
import { PAIRS, type WaveEvent } from '../../rules/events.ts'
import { type Goal, startEnding } from '../../rules/goals.ts'
import { readPlan } from '../../rules/level.ts'
import { CALM_WAVE } from '../../rules/match/cascade.ts'
import { plannedBoard } from '../../rules/match/layout.ts'
import { refill } from '../../rules/match/refill.ts'
import type { MatchState } from '../../rules/match/state.ts'
import {
  allSwaps,
  canSwap,
  countMatchingSwaps,
  hasMatchingSwap,
  isMatching,
} from '../../rules/match/swaps.ts'
import { gemmatch } from '../../rules/modes/gemmatch.ts'
import { pictureOf } from '../../testing/levels.ts'
import { wavesOf } from '../../testing/play.ts'
import { cellOf, decodeSwap, encodeSwap } from './codes.ts'
import { goalsAfter } from './goals.ts'
import { LookAhead } from './look-ahead.ts'
import { randomGems } from './random-gems.ts'

const OBSTACLE_MARKS = ['-', 'r', 'rr', 'rrf', 'v', 'vf', 'm', 'mf', '#c', '#cf', '#f', '#ff']

const anySide = fc.constantFrom(1, 3, 5, 5, 6, 6, 7, 8, 8, 16)
/** Each share is in hundredths of the cells. */
const anyRecipe = fc.noBias(
  fc.record({
    seed: fc.integer({ min: 0, max: MAX_SEED }),
    cols: anySide,
    rows: anySide,
    colours: fc.integer({ min: 4, max: 7 }),
    specials: fc.constantFrom(0, 5, 15, 40),
    wilds: fc.constantFrom(0, 0, 5, 30),
    blanks: fc.constantFrom(0, 0, 20),
    obstacles: fc.constantFrom(0, 0, 15, 50),
    /** Gems that copy a neighbour, and so may stand in runs, as in the middle of a chain. */
    clumps: fc.constantFrom(0, 0, 20, 60),
    makesSpecials: fc.constantFrom(true, true, true, false),
    refills: fc.boolean(),
    chain: fc.constantFrom(0, 0, 3, 18),
  }),
)
type Recipe = typeof anyRecipe extends fc.Arbitrary<infer T> ? T : never

function boardOf(recipe: Recipe, rng: Rng): Board {
  const empty = makeBoard(recipe, () => null)
  const calm = refill(empty, { rng, colours: recipe.colours, nextId: 0, calm: true }).board
  const colours = calm.tiles.map((tile) => tile?.colour)
  const falls = (share: number) => rng.below(100) < share
  const plans = colours.map((_, index) => {
    if (falls(recipe.clumps))
      colours[index] = colours[index - rng.pick([1, recipe.rows])] ?? colours[index]
    const gem = String(colours[index])
    if (falls(recipe.obstacles)) return readPlan(rng.pick(OBSTACLE_MARKS).replace('#', gem))!
    if (falls(recipe.blanks)) return readPlan('.')!
    if (falls(recipe.wilds)) return readPlan('*')!
    return readPlan(falls(recipe.specials) ? gem + rng.pick(['+', '!']) : gem)!
  })
  return fall({
    ...empty,
    tiles: plans.map(({ tile }, id) => (tile ? { id, ...tile } : null)),
    ...(recipe.obstacles > 0 && { terrain: plans.map(({ ground }) => ground) }),
  }).board
}

/** One of every kind. Nothing reaches the score, so the game goes on. */
function goalsOn(board: Board): Goal[] {
  return [
    { kind: 'score', count: 1e9 },
    { kind: 'collect', colour: 2, count: 9 },
    ...(['pair', 'combo', 'clear'] as const).map((kind) => ({ kind, count: 3 })),
    ...(['make', 'fire'] as const).map((kind) => ({ kind, special: 'line', count: 3 }) as const),
    ...OBSTACLES.map(
      (obstacle) => ({ kind: 'remove', obstacle, count: countObstacles(board, obstacle) }) as const,
    ),
  ]
}

/** Gem Match allows any swap, and here allows it at once. */
function stateOn(board: Board, recipe: Recipe, rng: Rng): MatchState {
  const { colours, makesSpecials, refills, chain } = recipe
  const options = { ...gemmatch.defaults, colours, seconds: null, specials: makesSpecials }
  return {
    ...gemmatch.start({ options, seed: 1 }).state,
    ...startEnding(undefined, goalsOn(board)),
    board,
    chain,
    rng: rng.below(MAX_SEED),
    nextId: 1000,
    restAt: board.tiles.map(() => 0),
    ...(!refills && { refill: false }),
  }
}

function trySwap(state: MatchState, rng: Rng) {
  const still = { ...state, settled: true, restAt: state.restAt.map(() => 0) }
  const { board } = state
  const legal = [...allSwaps(board, true)].filter(
    (swap) => tileAt(board, swap.from) && tileAt(board, swap.to) && canSwap(board, swap),
  )
  const matching = legal.filter((swap) => isMatching(board, swap))
  if (legal.length === 0) return null
  const picked = rng.pick(matching.length > 0 && rng.below(4) > 0 ? matching : legal)
  const swap = rng.below(2) ? picked : { ...picked, from: picked.to, to: picked.from }
  const played = gemmatch.play(still, swap, 0)
  return played.ok ? { swap, state: played.value.state } : null
}

function chainByTheRules(start: MatchState) {
  const waves: WaveEvent[] = []
  for (let state = start; ;) {
    const step = gemmatch.tick(state)
    if (wavesOf(step.events).length === 0) return { state, waves }
    waves.push(...wavesOf(step.events))
    state = step.state
  }
}

function tallyOf(waves: readonly WaveEvent[], before: Board, after: Board) {
  const cleared = waves.flatMap((wave) => wave.cleared.map(({ tile }) => tile))
  const made = waves.flatMap((wave) => wave.made.map(({ tile }) => tile))
  const bySpecial = (tiles: typeof made) =>
    Object.fromEntries(
      SPECIALS.map((each) => [each, tiles.filter(({ special }) => special === each).length]),
    )
  const gems = [null, ...COLOURS].map((each) => cleared.filter(({ colour }) => colour === each))
  const struck = waves.flatMap((wave) => wave.struck ?? [])
  return {
    points: waves.reduce((sum, { points }) => sum + points, 0),
    waves: waves.length,
    combo: waves.at(-1)?.combo ?? 0,
    cleared: cleared.length,
    gems: Int32Array.from(gems, ({ length }) => length),
    made: bySpecial(made),
    fired: bySpecial(cleared),
    pairs: waves.flatMap(({ pairs }) => pairs).length,
    removed: Object.fromEntries(
      OBSTACLES.map((each) => [each, countObstacles(before, each) - countObstacles(after, each)]),
    ),
    cracked: struck.filter(({ obstacle }) => obstacle === 'rock').length,
  }
}

/** With the id of each tile that was there at the start. */
function shown(board: Board, start: Board) {
  const ids = new Set(start.tiles.map((tile) => tile?.id))
  return [
    pictureOf(board),
    board.tiles.map((tile) => (ids.has(tile?.id) ? tile?.id : 'new')).join(),
  ]
}

describe('the look-ahead', () => {
  it('plays two swaps deep as the rules do, whatever is on the board', () => {
    const seen = new Set<string>()
    // Used again for every board, so that anything left over from one would show in the next.
    const aheads = [false, true].map((specials) => new LookAhead({ diagonals: true, specials }))
    const property = fc.property(anyRecipe, (recipe) => {
      const rng = new Rng(recipe.seed)
      let start = stateOn(boardOf(recipe, rng), recipe, rng)
      for (let early = rng.pick([0, 0, 1, 3]); early > 0; early--)
        start = trySwap(start, rng)?.state ?? start
      const ahead = aheads[Number(recipe.makesSpecials)].load(start.board, start)
      const search = (from: MatchState, depth: number) => {
        ahead.save(depth)
        for (let turn = 0; turn < 2; turn++) {
          const tried = trySwap(from, rng)
          if (!tried) return
          const { state, waves } = chainByTheRules(tried.state)
          const gems = randomGems(ahead.position, new Rng(from.rng), from.colours, CALM_WAVE)
          const supply = recipe.refills ? gems : undefined
          ahead.restore(depth)
          const tally = ahead.play(encodeSwap(tried.swap), supply)
          const expected = tallyOf(waves, from.board, state.board)
          expect(tally).toEqual(expected)
          expect(goalsAfter(ahead, from.goals!, from.score + tally.points)).toEqual(state.goals)
          expect(shown(ahead.position.toBoard(), start.board)).toEqual(
            shown(state.board, start.board),
          )
          for (const pair of waves.flatMap(({ pairs }) => pairs)) seen.add(pair)
          for (const [name, count] of Object.entries({ ...tally.made, ...tally.removed }))
            if (count > 0) seen.add(name)
          if (depth === 0 && turn === 0) search({ ...state, chain: 0, swapped: [], pairs: [] }, 1)
        }
      }
      search(start, 0)
    })
    fc.assert(property, { seed: 1, numRuns: 300 })
    expect(seen).toEqual(new Set([...PAIRS, ...SPECIALS, ...OBSTACLES]))
  })

  it('tells each wave in the order of the rules', () => {
    const property = fc.property(anyRecipe, (recipe) => {
      const rng = new Rng(recipe.seed)
      const start = stateOn(boardOf(recipe, rng), { ...recipe, refills: false }, rng)
      const tried = trySwap(start, rng)
      if (!tried) return
      const ahead = new LookAhead({ diagonals: true, specials: recipe.makesSpecials })
      const told = []
      ahead.load(start.board, start).begin(encodeSwap(tried.swap))
      for (; ahead.findWave(); ahead.playWave()) {
        const { cleared, struck, madeAt } = ahead.wave
        told.push([cleared, struck, madeAt].map((places) => places.toArray().map(cellOf)))
      }
      const expected = chainByTheRules(tried.state).waves.map(({ cleared, struck = [], made }) =>
        [cleared, struck.filter(({ obstacle }) => obstacle !== 'frost'), made].map((list) =>
          list.map(({ cell }) => cell),
        ),
      )
      expect(told).toEqual(expected)
    })
    fc.assert(property, { seed: 2, numRuns: 400 })
  })

  it('lists and counts the swaps that the rules call matching', () => {
    const property = fc.property(anyRecipe, fc.boolean(), (recipe, diagonals) => {
      const board = boardOf(recipe, new Rng(recipe.seed))
      const ahead = new LookAhead({ diagonals, specials: true }).load(board)
      const expected = [...allSwaps(board, diagonals)].filter((swap) => isMatching(board, swap))
      expect(ahead.matchingSwaps().toArray().map(decodeSwap)).toEqual(expected)
      expect(ahead.countMatchingSwaps()).toBe(expected.length)
      expect(ahead.hasMatchingSwap()).toBe(expected.length > 0)
      expect(hasMatchingSwap(board, diagonals)).toBe(expected.length > 0)
      if (!diagonals) expect(countMatchingSwaps(board)).toBe(expected.length)
    })
    fc.assert(property, { seed: 3, numRuns: 400 })
  })

  it('lets three wilds take their colour from beyond a rock, as the rules do', () => {
    const board = plannedBoard({ rows: ['. . * . .', '* * 2 r 1'] }, { cols: 5, rows: 2 })!
    const expected = [...allSwaps(board, false)].filter((swap) => isMatching(board, swap))
    const ahead = new LookAhead({ diagonals: false, specials: true }).load(board)
    expect(ahead.matchingSwaps().toArray().map(decodeSwap)).toEqual(expected)
  })

  it('keeps the list of one depth while another is searched', () => {
    const ahead = new LookAhead({ diagonals: false, specials: true })
    const swaps = ahead.load(boardFromRows(['3343', '1121'])).matchingSwaps(0)
    const before = swaps.toArray()
    ahead.play(swaps.at(0))
    expect(ahead.matchingSwaps(1).toArray()).not.toEqual(before)
    expect(swaps.toArray()).toEqual(before)
  })

  it('leaves a blank where the supply has no gem', () => {
    const ahead = new LookAhead({ diagonals: false, specials: true })
    const swap = ahead
      .load(boardFromRows(['1121']))
      .matchingSwaps()
      .at(0)
    ahead.play(swap, (place) => (cellOf(place).col === 1 ? 5 : 0))
    expect(pictureOf(ahead.position.toBoard())).toEqual(['. 5 . 2'])
  })

  it('refuses a board that is too large for it', () => {
    const ahead = new LookAhead({ diagonals: false, specials: true })
    expect(() => ahead.load(makeBoard({ cols: 5, rows: 17 }, () => null))).toThrow('16×16')
  })
})
