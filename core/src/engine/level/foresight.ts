import type { Board, Special } from '../../board/board.ts'
import { indexOf } from '../../board/cell.ts'
import { fall } from '../../board/gravity.ts'
import { type GoalProgress, afterWave, isWon } from '../../rules/goals.ts'
import { swapTiles } from '../../rules/match/swaps.ts'
import { MAX_COMBO, type Wave, resolveWave } from '../../rules/match/wave.ts'
import type { State } from '../../rules/mode.ts'
import { blitz } from '../../rules/modes/blitz.ts'
import type { Swap } from '../../rules/move.ts'
import { type Aims, aimsOf, hitWorths, remotenessOf } from './aims.ts'
import { firstWave, glance, relicStep, weighWave } from './glance.ts'

/** The next swap in sight counts for less than this one: the refill may offer as much, or spoil it. */
const NEXT_SHARE = 0.55
/** What a cell with a new gem brings by luck, as a share of its worth, times the square of the colours. */
const LUCK = 14
/** Specials are worth their full price only with this many moves left to use them. */
const MOVES_TO_USE = 3
const WIN = 3
/** On the last move, a win is all that counts. */
const LAST_WIN = 8

/** All that a player can see of a level in play. The generator is not part of it. */
export type LevelPosition = Pick<State, 'board' | 'score' | 'goals' | 'movesLeft' | 'options'>

/** A swap, played out with blanks where new gems would fall. */
export interface Foreseen {
  readonly swap: Swap
  /** The sum of `parts`. */
  readonly worth: number
  readonly parts: Readonly<Record<'atOnce' | 'cascade' | 'stock' | 'next' | 'luck' | 'win', number>>
  readonly waves: readonly Wave[]
  readonly board: Board
  readonly goals: readonly GoalProgress[]
  readonly points: number
  readonly made: readonly Special[]
  readonly spent: readonly Special[]
}

/** Weighs the swaps of one position by what they do for its goals. */
export class Foresight {
  readonly position: LevelPosition
  readonly aims: Aims

  constructor(position: LevelPosition, remoteness = remotenessOf(position.board)) {
    const { board, goals = [], movesLeft = 1 } = position
    const aims = aimsOf(board, goals, remoteness)
    const share = Math.min(1, (movesLeft - 1) / MOVES_TO_USE)
    const { line, bomb, wild } = aims.standing
    const standing = { line: share * line, bomb: share * bomb, wild: share * wild }
    this.position = position
    this.aims = { ...aims, standing }
  }

  /** The `count` swaps that look best at a glance, played out, best first. */
  rank(count: number): Foreseen[] {
    return glance(this.position.board, this.aims)
      .toSorted((a, b) => b.gain + b.stock - a.gain - a.stock || a.swap.from.row - b.swap.from.row)
      .slice(0, count)
      .map(({ swap }) => this.foresee(swap))
      .toSorted((a, b) => b.worth - a.worth)
  }

  /** For a swap that the rules allow. */
  foresee(swap: Swap): Foreseen {
    const { aims, position } = this
    const { movesLeft = 1, options } = position
    const start = position.board
    const step = relicStep(start, indexOf(start, swap.from), indexOf(start, swap.to))
    const parts = {
      atOnce: aims.obstacle.relic * step,
      cascade: 0,
      stock: 0,
      next: 0,
      luck: 0,
      win: 0,
    }
    const waves: Wave[] = []
    let board = swapTiles(start, swap)
    let { goals = [] } = position
    let points = 0
    for (let wave = firstWave(start, swap); wave;) {
      const { gain, stock } = weighWave(wave, hitWorths(board, aims), aims)
      parts[waves.length === 0 ? 'atOnce' : 'cascade'] += gain
      parts.stock += stock
      const combo = Math.min(waves.push(wave), MAX_COMBO)
      points += blitz.rules.pointsPerTile * wave.cleared.length * combo
      board = fall(wave.board).board
      const { cleared, made, pairs } = wave
      const aftermath = {
        wave: { cleared, made, pairs, combo },
        score: position.score + points,
        board,
      }
      goals = afterWave({ goals }, aftermath).goals ?? goals
      wave = resolveWave(board, { swapped: [], pairs: [], makesSpecials: true, nextId: 0 })
    }

    const cleared = waves.flatMap((wave) => wave.cleared.map(({ tile }) => tile))
    // Moss that is cut does not grow.
    if (movesLeft > 1 && cleared.some(({ obstacle }) => obstacle === 'moss'))
      parts.atOnce += aims.obstacle.moss
    if (isWon({ goals })) {
      parts.stock = Math.max(0, parts.stock)
      parts.win = movesLeft > 1 ? WIN : LAST_WIN
    } else {
      parts.luck = (LUCK * stirred(start, board, aims)) / options.colours ** 2
      const seen = movesLeft > 1 ? glance(board, aims) : []
      parts.next = NEXT_SHARE * Math.max(0, ...seen.map(({ gain, stock }) => gain + stock))
    }
    return {
      swap,
      worth: parts.atOnce + parts.cascade + parts.stock + parts.next + parts.luck + parts.win,
      parts,
      waves,
      board,
      goals,
      points,
      made: waves.flatMap(({ made }) => made.flatMap(({ tile }) => tile.special ?? [])),
      spent: cleared.flatMap((tile) =>
        tile.special && start.tiles.includes(tile) ? tile.special : [],
      ),
    }
  }
}

/** What lies in or beside the cells that get another gem, which the refill may hit. */
function stirred(before: Board, after: Board, aims: Aims): number {
  const { tiles, rows, terrain } = after
  const anyGem = aims.gem.reduce((sum, worth) => sum + worth, 0) / aims.gem.length
  let worth = 0
  for (let index = 0; index < tiles.length; index++) {
    if (tiles[index] === before.tiles[index]) continue
    const share = tiles[index] ? 0.4 : 1
    const frost = terrain?.[index]?.frost ? aims.obstacle.frost * (aims.remoteness[index] ?? 1) : 0
    let beside = 0
    for (const each of [index - rows, index + rows, index % rows ? index - 1 : -1]) {
      const obstacle = each < 0 ? undefined : terrain?.[each]?.cage ? 'cage' : tiles[each]?.obstacle
      if (obstacle) beside += aims.obstacle[obstacle] / 2
    }
    worth += share * (anyGem + frost + beside)
  }
  return worth
}
