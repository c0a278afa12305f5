import { GCProfiler, getHeapStatistics } from 'node:v8'
import { Rng } from 'gemfall-core/internal/base'
import { type Board, fall, indexOf } from 'gemfall-core/internal/board'
import { LookAhead, encodeSwap } from 'gemfall-core/internal/engine'
import { levelDeal } from 'gemfall-core/internal/formats'
import { newDeal, startDeal } from 'gemfall-core/internal/game'
import { LEVEL_COUNT, journeyLevel } from 'gemfall-core/internal/journey'
import {
  MAX_COMBO,
  type Swap,
  allSwaps,
  isMatching,
  resolveWave,
  swapTiles,
} from 'gemfall-core/internal/rules'
import { median } from './median.ts'
import { timed } from './timed.ts'

const ROUNDS = 5
/** The look-ahead does each job this many times over, to last long enough for the clock. */
const REPEATS = 200
const RULE_REPEATS = 5

/** Does one board's work so many times, and gives a sum that both ways must agree on. */
type Way = (board: Board, swaps: readonly Swap[], repeats: number) => number

const matchingSwaps = (board: Board): Swap[] =>
  [...allSwaps(board, false)].filter((swap) => isMatching(board, swap))

function pointsByRules(start: Board, swap: Swap): number {
  const [from, to] = [indexOf(start, swap.from), indexOf(start, swap.to)]
  const pairs = start.tiles[from]?.special && start.tiles[to]?.special ? [{ from, to }] : []
  const cause = { swapped: [from, to], pairs, makesSpecials: true, nextId: 0 }
  let wave = resolveWave(swapTiles(start, swap), cause)
  let points = 0
  for (let chain = 1; wave; chain++) {
    points += wave.cleared.length * Math.min(chain, MAX_COMBO)
    wave = resolveWave(fall(wave.board).board, { ...cause, swapped: [], pairs: [] })
  }
  return points
}

const ahead = new LookAhead({ diagonals: false, specials: true })

const playByRules: Way = (board, swaps, repeats) => {
  let points = 0
  for (let turn = 0; turn < repeats; turn++)
    for (const swap of swaps) points += pointsByRules(board, swap)
  return points
}

const playAhead: Way = (board, swaps, repeats) => {
  let points = 0
  ahead.load(board)
  for (let turn = 0; turn < repeats; turn++) {
    for (const swap of swaps) {
      ahead.restore(0)
      points += ahead.play(encodeSwap(swap)).points
    }
  }
  return points
}

const listByRules: Way = (board, _swaps, repeats) => {
  let count = 0
  for (let turn = 0; turn < repeats; turn++) count += matchingSwaps(board).length
  return count
}

const listAhead: Way = (board, _swaps, repeats) => {
  let count = 0
  ahead.load(board)
  for (let turn = 0; turn < repeats; turn++) count += ahead.matchingSwaps().length
  return count
}

/** What the heap grew by, and what was collected meanwhile. */
function bytesMadeBy(work: () => unknown): number {
  const profiler = new GCProfiler()
  profiler.start()
  const before = getHeapStatistics().used_heap_size
  work()
  const grown = getHeapStatistics().used_heap_size - before
  return profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) =>
        beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    )
    .reduce((sum, bytes) => sum + bytes, grown)
}

function compare(job: string, boards: readonly Board[], slow: Way, quick: Way): void {
  const swaps = boards.map(matchingSwaps)
  const count = slow === playByRules ? swaps.flat().length : boards.length
  const runOf = (way: Way, repeats: number) => (): number =>
    boards.reduce((sum, board, i) => sum + way(board, swaps[i] ?? [], repeats), 0) / repeats
  const [byRules, byAhead] = [runOf(slow, RULE_REPEATS), runOf(quick, REPEATS)]
  if (byRules() !== byAhead()) throw new Error(`${job}: the two ways disagree`)
  const rounds = Array.from({ length: ROUNDS }, () => ({
    rules: timed(byRules)[0] / RULE_REPEATS,
    ahead: timed(byAhead)[0] / REPEATS,
  }))
  const figures = (way: 'rules' | 'ahead', work: () => number, repeats: number): string => {
    const rate = 1000 * Math.round(count / median(rounds.map((round) => round[way])))
    return `${rate.toLocaleString('en')} a second and ${(bytesMadeBy(work) / repeats / count).toFixed(1)} bytes each`
  }
  const ratio = median(rounds.map((round) => round.rules / round.ahead))
  console.log(
    `${job}: ${ratio.toFixed(0)}×; look-ahead ${figures('ahead', byAhead, REPEATS)};` +
      ` rules ${figures('rules', byRules, RULE_REPEATS)}`,
  )
}

/** One gem in eight becomes a line, a bomb or a wild. */
function withSpecials(board: Board, seed: number): Board {
  const rng = new Rng(seed)
  const tiles = board.tiles.map((tile) => {
    if (!tile || rng.below(8) > 0) return tile
    const special = rng.pick(['line', 'line', 'bomb', 'bomb', 'wild'] as const)
    return { ...tile, special, colour: special === 'wild' ? null : tile.colour }
  })
  return { ...board, tiles }
}

function allWild(board: Board): Board {
  const tiles = board.tiles.map((_, id) => ({ id, colour: null, special: 'wild' as const }))
  return { ...board, tiles }
}

/** `npm run bench -- look-ahead` */
export async function run(): Promise<void> {
  const seeds = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1)
  const plain = seeds.map((seed) => startDeal(newDeal('blitz', seed)).state.board)
  const levels = seeds.map((number) => startDeal(levelDeal(journeyLevel(number), 1)).state.board)
  console.log(`Every matching swap of ${seeds.length} boards, with its chain, in CPU time`)
  compare('Swaps on plain boards', plain, playByRules, playAhead)
  compare('Swaps among specials', plain.map(withSpecials), playByRules, playAhead)
  compare('Swaps among wilds alone', plain.slice(0, 1).map(allWild), playByRules, playAhead)
  compare('Swaps on the levels', levels, playByRules, playAhead)
  compare('Lists of matching swaps', plain, listByRules, listAhead)
}
