import type { Special } from '../../board/board.ts'
import type { Obstacle } from '../../board/terrain.ts'
import type { State } from '../../rules/mode.ts'
import { blitz } from '../../rules/modes/blitz.ts'
import type { Swap } from '../../rules/move.ts'
import {
  ACROSS,
  CAGE,
  FROST,
  UP,
  decodeSwap,
  fromOf,
  obstacleOf,
  rowOf,
  specialsOf,
} from '../look-ahead/codes.ts'
import { doneAfter, meetsGoals } from '../look-ahead/goals.ts'
import { LookAhead } from '../look-ahead/look-ahead.ts'
import { playWithTrail } from '../look-ahead/trail.ts'
import { type Aims, aimsOf, relicsWay, remotenessAt } from './aims.ts'
import { FirstWaves, relicStep, weighWave } from './first-waves.ts'

/** The next swap in sight counts for less than this one: the refill may offer as much, or spoil it. */
const NEXT_SHARE = 0.55
/** What a cell with a new gem brings by luck, as a share of its worth, times the square of the colours. */
const LUCK = 14
const WIN = 3
/** On the last move, a win is all that counts. */
const LAST_WIN = 8
/** Where the refill may hit an obstacle from a cell. */
const NEAR = [-ACROSS, ACROSS, -UP]

/** All that a player can see of a level in play, besides its board. The generator is not part of it. */
export type LevelView = Pick<State, 'score' | 'goals' | 'movesLeft' | 'options'>

/** A swap, played out with blanks where new gems would fall. */
export interface RatedLevelSwap {
  readonly swap: Swap
  /** The sum of `parts`. */
  readonly worth: number
  readonly parts: Readonly<Record<'atOnce' | 'cascade' | 'stock' | 'next' | 'luck' | 'win', number>>
  readonly waves: number
  /** How much of each goal is done after it. */
  readonly done: readonly number[]
  /** The hits on each obstacle. For relics, the cells that they come down. */
  readonly hits: Readonly<Record<Obstacle, number>>
  readonly points: number
  readonly made: readonly Special[]
  /** How many of `made` are the first wave's. */
  readonly madeAtOnce: number
  readonly spent: readonly Special[]
}

export const levelLookAhead = (): LookAhead => new LookAhead({ diagonals: false, specials: true })

/** Weighs the swaps of one position by what they do for its goals. */
export class LevelRater {
  readonly view: LevelView
  readonly aims: Aims
  readonly #ahead: LookAhead
  readonly #firstWaves: FirstWaves
  readonly #relicsWay: number

  /** The look-ahead holds the board, as loaded. */
  constructor(view: LevelView, ahead: LookAhead) {
    const { goals = [], movesLeft = 1 } = view
    const { position } = ahead
    this.view = view
    this.aims = aimsOf(position, goals, movesLeft)
    this.#ahead = ahead
    this.#firstWaves = new FirstWaves(ahead)
    this.#relicsWay = relicsWay(position)
  }

  /** The `count` swaps with the best first waves, played out, best first. */
  rank(count: number): RatedLevelSwap[] {
    const row = (swap: number): number => rowOf(fromOf(swap))
    return this.#firstWaves
      .weigh(this.aims)
      .toSorted((a, b) => b.gain + b.stock - a.gain - a.stock || row(a.swap) - row(b.swap))
      .slice(0, count)
      .map(({ swap }) => this.rate(swap))
      .toSorted((a, b) => b.worth - a.worth)
  }

  /** For a swap that the rules allow. */
  rate(swap: number): RatedLevelSwap {
    const { aims, view } = this
    const { goals = [], movesLeft = 1, options } = view
    const ahead = this.#ahead
    const { position, tally } = ahead
    const atOnce = aims.obstacle.relic * relicStep(position, swap)
    const parts = { atOnce, cascade: 0, stock: 0, next: 0, luck: 0, win: 0 }
    const { made, madeAtOnce, spent } = playWithTrail(ahead, swap, () => {
      const { gain, stock } = weighWave(ahead, aims)
      if (tally.waves === 0) parts.atOnce += gain
      else parts.cascade += gain
      parts.stock += stock
    })
    const { waves, removed, cracked } = tally
    const points = blitz.rules.pointsPerTile * tally.points
    const score = view.score + points
    const done: number[] = []
    for (const goal of goals) done.push(doneAfter(ahead, goal, score))
    const relic = this.#relicsWay && Math.max(0, this.#relicsWay - relicsWay(position))
    const { frost, rock, cage, moss } = removed
    const hits = { frost, rock: rock + cracked, relic, cage, moss }
    // Moss that is cut does not grow.
    if (movesLeft > 1 && hits.moss > 0) parts.atOnce += aims.obstacle.moss
    if (meetsGoals(ahead, goals, score)) {
      parts.stock = Math.max(0, parts.stock)
      parts.win = movesLeft > 1 ? WIN : LAST_WIN
    } else {
      parts.luck = (LUCK * this.#stirred()) / options.colours ** 2
      const next = movesLeft > 1 ? this.#firstWaves.weigh(aims) : []
      parts.next =
        NEXT_SHARE * next.reduce((most, { gain, stock }) => Math.max(most, gain + stock), 0)
    }
    ahead.restore(0)
    return {
      swap: decodeSwap(swap),
      worth: parts.atOnce + parts.cascade + parts.stock + parts.next + parts.luck + parts.win,
      parts,
      waves,
      done,
      hits,
      points,
      made: specialsOf(made),
      madeAtOnce,
      spent: specialsOf(spent),
    }
  }

  /** What lies in or beside the cells that have got another gem, which the refill may hit. */
  #stirred(): number {
    const { aims } = this
    const { position } = this.#ahead
    const before = this.#ahead.saved(0).tiles
    const anyGem = aims.gem.reduce((sum, worth) => sum + worth, 0) / aims.gem.length
    let worth = 0
    for (let i = 0; i < position.places.length; i++) {
      const place = position.places.at(i)
      if (position.tile(place) === before[place]) continue
      const share = position.tile(place) ? 0.4 : 1
      const frosted = position.ground(place) & FROST
      const frost = frosted ? aims.obstacle.frost * remotenessAt(position, place) : 0
      let beside = 0
      for (const step of NEAR) {
        const caged = position.ground(place + step) & CAGE
        const obstacle = caged ? 'cage' : obstacleOf(position.tile(place + step))
        if (obstacle) beside += aims.obstacle[obstacle] / 2
      }
      worth += share * (anyGem + frost + beside)
    }
    return worth
  }
}
