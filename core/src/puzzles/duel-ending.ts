// The last swaps of a duel, searched to the end for both sides. Nothing is guessed or left out.
import { colourSight } from '../game/deal.ts'
import { DuelAhead } from '../engine/duel/duel-ahead.ts'
import { decodeSwap } from '../engine/look-ahead/codes.ts'
import type { Swap } from '../rules/move.ts'
import { leadOf, sideToMove } from '../rules/sides.ts'
import { type Puzzle, type PuzzlePosition, isOwnSwap, ownSide, standingOf } from './puzzle.ts'

/** A swap, and all that follows from it. */
export interface Choice {
  readonly move: Swap
  readonly points: number
  /** The gems of its first wave, which is what a player sees at a glance. */
  readonly size: number
  readonly waves: number
  readonly makesSpecial: boolean
  readonly firesSpecial: boolean
  readonly after: PuzzlePosition
  /** The solver's lead at the end, if both sides do their best from there. A win is above 0. */
  readonly margin: number
}

export class DuelEnding {
  /** In some line that was searched, the swaps ran out early. */
  ranDry = false
  readonly #puzzle: Pick<Puzzle, 'moves'>
  readonly #game = new DuelAhead()
  readonly #limit: number
  #tried = 0

  /** Past `limit` swaps tried it gives up, and its answers mean nothing: see `isExact`. */
  constructor(puzzle: Pick<Puzzle, 'moves'>, limit = Infinity) {
    this.#puzzle = puzzle
    this.#limit = limit
  }

  get isExact(): boolean {
    return this.#tried <= this.#limit
  }

  /** Every swap, the best for the side to move first. Of equals, the one that scores most. */
  choices(position: PuzzlePosition): Choice[] {
    const sign = this.#sign(position.played)
    return this.#open(position)
      .map((swap) => this.#choice(position, swap, this.#gain(position.played, swap, -Infinity)))
      .sort((a, b) => sign * (b.margin - a.margin))
  }

  /** The first of `choices`, for far less work. For the rival, it is the most testing defence. */
  best(position: PuzzlePosition): Choice | undefined {
    let best = { swap: -1, gain: -Infinity }
    for (const swap of this.#open(position)) {
      const gain = this.#gain(position.played, swap, best.gain)
      if (gain > best.gain) best = { swap, gain }
    }
    return best.swap < 0 ? undefined : this.#choice(position, best.swap, best.gain)
  }

  /** The best play of both sides, to the end. */
  line(position: PuzzlePosition): Choice[] {
    const best = this.best(position)
    return best ? [best, ...this.line(best.after)] : []
  }

  #sign(played: number): number {
    return isOwnSwap(this.#puzzle, played) ? 1 : -1
  }

  #open(position: PuzzlePosition): number[] {
    const { board, played } = position
    if (played === this.#puzzle.moves) return []
    this.#game.load({ board, sight: colourSight(standingOf(position).sight) })
    this.#game.save(played)
    return this.#byPoints(played)
  }

  #choice(position: PuzzlePosition, swap: number, gain: number): Choice {
    const [game, { played }] = [this.#game, position]
    const { ahead } = game
    game.restore(played)
    ahead.begin(swap)
    const size = ahead.findWave() ? ahead.wave.cleared.length : 0
    game.restore(played)
    const points = game.play(swap)
    const { waves, made, fired } = ahead.tally
    const { board, sight } = game.seen
    const { scores } = standingOf(position)
    const [opener, other] = scores
    const opens = sideToMove((this.#puzzle.moves ?? 0) - played) === 0
    return {
      move: decodeSwap(swap),
      points,
      size,
      waves,
      makesSpecial: Object.values(made).some(Boolean),
      firesSpecial: Object.values(fired).some(Boolean),
      after: {
        board,
        played: played + 1,
        duel: {
          sight: sight.map((gems) => gems.join('')),
          scores: opens ? [opener + points, other] : [opener, other + points],
        },
      },
      margin: leadOf(ownSide(this.#puzzle), scores) + this.#sign(played) * gain,
    }
  }

  #swaps(played: number): number[] {
    const swaps = this.#game.swaps(played).toArray()
    this.#tried += swaps.length
    this.ranDry ||= swaps.length === 0
    return this.isExact ? swaps : []
  }

  #byPoints(played: number): number[] {
    return this.#game.byPoints(played, this.#swaps(played))
  }

  #play(played: number, swap: number): number {
    this.#game.restore(played)
    return this.#game.play(swap)
  }

  /** What its maker's lead gains by this swap and the rest. Outside the bounds it is only a bound. */
  #gain(played: number, swap: number, floor: number, ceiling = Infinity): number {
    const points = this.#play(played, swap)
    const next = played + 1
    if (next === this.#puzzle.moves) return points
    return this.#sign(next) === this.#sign(played)
      ? points + this.#most(next, floor - points, ceiling - points)
      : points - this.#most(next, points - ceiling, points - floor)
  }

  #most(played: number, floor: number, ceiling: number): number {
    this.#game.save(played)
    const swaps = played + 1 === this.#puzzle.moves ? this.#swaps(played) : this.#byPoints(played)
    let most = swaps.length > 0 ? -Infinity : 0
    for (const swap of swaps) {
      most = Math.max(most, this.#gain(played, swap, Math.max(floor, most), ceiling))
      if (most >= ceiling) break
    }
    return most
  }
}
