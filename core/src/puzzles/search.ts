import { type Board, COLOURS, type Colour, countTiles } from '../board/board.ts'
import { type Cell, cellAt } from '../board/cell.ts'
import type { Move } from '../rules/move.ts'
import type { BySide } from '../rules/sides.ts'
import { type Puzzle, type PuzzleGoal, type PuzzlePosition, puzzleDeal, startOf } from './puzzle.ts'
import { type Turn, type Turns, firstWaveSize, turnsOf } from './turns.ts'

/** What is known of a position once all that follows it has been tried. */
export interface Prospects {
  /** The fewest moves to the goal: `Infinity` if it is out of reach. */
  readonly distance: number
  /** The chance of reaching it by any move each time; by one weighted to the big; by a biggest. */
  readonly random: number
  readonly eager: number
  readonly greedy: number
}

export interface Option {
  readonly turn: Turn
  /** The fewest moves to the goal after it. */
  readonly distance: number
}

/** Why the goal is out of reach. `line` is the play that holds out longest, and `cells` are on the board that it leaves. */
export interface Refutation {
  readonly reason: 'stranded' | 'stuck' | 'out-of-moves' | 'no-way' | 'outscored'
  readonly line: readonly Move[]
  readonly cells: readonly Cell[]
  /** The colour that has too few gems left to be cleared. */
  readonly colour?: Colour
  /** In a duel, those at the end of `line`, which is both sides' best play. */
  readonly scores?: BySide<number>
}

const REACHED: Prospects = { distance: 0, random: 1, eager: 1, greedy: 1 }
const LOST: Prospects = { distance: Infinity, random: 0, eager: 0, greedy: 0 }

/** How strongly the eye is drawn to a move that clears so many gems at once. */
export const eagerness = (size: number): number => 1 + size ** 2

export function meets(goal: PuzzleGoal, { board, made, paired, waves }: Turn): boolean {
  if (goal.kind === 'make') return made.includes(goal.special)
  if (goal.kind === 'pair') return paired
  if (goal.kind === 'combo') return waves.length >= goal.count
  return goal.kind === 'clear' && board.tiles.every((tile) => !tile)
}

function keyOf(board: Board): string {
  return String.fromCharCode(
    ...board.tiles.map((tile) =>
      tile ? 8 * (tile.special?.charCodeAt(0) ?? 1) + (tile.colour ?? 0) : 0,
    ),
  )
}

/** Tries everything, and remembers each position, so that only the first question takes time. */
export class PuzzleSearch {
  readonly start: PuzzlePosition
  readonly #puzzle: Puzzle
  readonly #turns: Turns
  readonly #known = new Map<string, Prospects>()
  readonly #limit: number
  #turnsTried = 0

  /** Past `limit` moves tried it gives up, and its answers mean nothing: see `isExact`. */
  constructor(puzzle: Puzzle, limit = Infinity) {
    this.start = startOf(puzzle)
    this.#puzzle = puzzle
    this.#turns = turnsOf(puzzleDeal(puzzle))
    this.#limit = limit
  }

  get isExact(): boolean {
    return this.#turnsTried <= this.#limit
  }

  prospects(position: PuzzlePosition): Prospects {
    const { board, played } = position
    const { moves } = this.#puzzle
    if (played === moves || !this.isExact || this.#stranded(board)) return LOST
    const key = keyOf(board) + (moves ? played : '')
    const known = this.#known.get(key) ?? this.#explore(position)
    this.#known.set(key, known)
    return known
  }

  /** Every move, with how far it leaves the goal. */
  options(position: PuzzlePosition): Option[] {
    return this.#turns
      .from(position.board, false)
      .map((turn) => ({ turn, distance: this.#after(position, turn).distance }))
  }

  /** A shortest way to the goal, or none if there is none. */
  solution(position: PuzzlePosition = this.start): Turn[] {
    const { distance } = this.prospects(position)
    const next = this.options(position).find((option) => option.distance === distance - 1)
    if (!next || distance === Infinity) return []
    const { turn } = next
    return [
      turn,
      ...(distance > 1 ? this.solution({ board: turn.board, played: position.played + 1 }) : []),
    ]
  }

  /** Of a position from which the goal is out of reach. */
  refute(position: PuzzlePosition): Refutation {
    const { moves } = this.#puzzle
    if (moves)
      return { reason: position.played >= moves ? 'out-of-moves' : 'no-way', line: [], cells: [] }
    return this.#holdOut(position.board, new Map()).refutation
  }

  #holdOut(board: Board, known: Map<string, Stand>): Stand {
    const key = keyOf(board)
    const before = known.get(key)
    if (before) return before
    const colour = this.#stranded(board)
    const stands = (colour ? [] : this.#turns.from(board, true)).map(({ move, board: next }) => {
      const { left, refutation } = this.#holdOut(next, known)
      return { left, refutation: { ...refutation, line: [move, ...refutation.line] } }
    })
    const cells = board.tiles.flatMap((tile, index) =>
      tile && (!colour || tile.colour === colour) ? cellAt(board, index) : [],
    )
    const here: Refutation = colour
      ? { reason: 'stranded', line: [], cells, colour }
      : { reason: 'stuck', line: [], cells }
    const [stand = { left: countTiles(board), refutation: here }] = stands.toSorted(
      (a, b) => a.left - b.left,
    )
    known.set(key, stand)
    return stand
  }

  #stranded({ tiles }: Board): Colour | undefined {
    if (this.#puzzle.goal.kind !== 'clear') return undefined
    const counts = new Uint16Array(COLOURS.length + 1)
    for (const tile of tiles) if (tile?.colour) counts[tile.colour] = (counts[tile.colour] ?? 0) + 1
    return COLOURS.find((colour) => (counts[colour] || Infinity) < this.#turns.least)
  }

  #after({ played }: PuzzlePosition, turn: Turn): Prospects {
    return meets(this.#puzzle.goal, turn)
      ? REACHED
      : this.prospects({ board: turn.board, played: played + 1 })
  }

  #explore(position: PuzzlePosition): Prospects {
    // Nobody spends the last move on a swap that matches nothing.
    const turns = this.#turns.from(position.board, position.played + 1 === this.#puzzle.moves)
    this.#turnsTried += turns.length
    const outcomes = turns.map((turn) => ({
      size: firstWaveSize(turn),
      ...this.#after(position, turn),
    }))
    const distance = 1 + Math.min(...outcomes.map((outcome) => outcome.distance))
    if (distance === Infinity) return LOST
    const biggest = Math.max(...outcomes.map(({ size }) => size))
    const mean = (
      chance: 'random' | 'eager' | 'greedy',
      weightOf: (size: number) => number,
    ): number =>
      outcomes.reduce((sum, outcome) => sum + weightOf(outcome.size) * outcome[chance], 0) /
      outcomes.reduce((sum, { size }) => sum + weightOf(size), 0)
    return {
      distance,
      random: mean('random', () => 1),
      eager: mean('eager', eagerness),
      greedy: mean('greedy', (size) => Number(size === biggest)),
    }
  }
}

interface Stand {
  readonly left: number
  readonly refutation: Refutation
}
