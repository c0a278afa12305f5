import { cellAt } from '../board/cell.ts'
import { groupAt } from '../board/groups.ts'
import { type Board, findTile } from '../board/board.ts'
import { cellsOf } from '../rules/move.ts'
import {
  type Puzzle,
  type RatedPuzzle,
  SOLO_THEMES,
  type Theme,
  isReply,
  puzzleId,
} from './puzzle.ts'
import { type Option, PuzzleSearch } from './search.ts'
import { type Turn, firstWaveSize } from './turns.ts'

/** The most moves that a puzzle's whole search may try, so that any answer comes at once. */
const MAX_SEARCH = 3000

const EASIEST = 400
/** For each halving of the chance that it is solved without looking ahead. */
const HALVING = { clear: 190, endgame: 190, find: 170, duel: 150 }
const EACH_MOVE = { clear: 45, endgame: 25, find: 150, duel: 150 }
/** For each wave after a move's first, which has to be imagined. */
const EACH_CASCADE = 50
/** More for each swap of a rival's, since every other that it could make has to be ruled out. */
const EACH_REPLY = 100
/** From here up the biggest move never leads to the goal, and there is one way in. */
const NOT_GREEDY = 1000
const ONE_WAY = 1800

function piecesOf(board: Board, colour: number | null): number {
  const own = board.tiles.flatMap((tile, index) =>
    tile?.colour === colour ? groupAt(board, cellAt(board, index)).length : [],
  )
  return Math.round(own.reduce((sum, size) => sum + 1 / size, 0))
}

/** A colour that lay in three pieces or more goes in one wave, with more than a plain run's gems. */
function joins(start: Board, { waves }: Turn): boolean {
  return waves.some((wave) => {
    const colour = wave[0]?.tile.colour ?? null
    const all = start.tiles.filter((tile) => tile?.colour === colour).length
    return (
      all > 4 &&
      wave.filter(({ tile }) => tile.colour === colour).length === all &&
      piecesOf(start, colour) >= 3
    )
  })
}

/** It clears tiles that began with a column between them, and nothing of that column. */
function bridges(start: Board, { waves: [wave = []] }: Turn): boolean {
  const cols = new Set(wave.map(({ tile }) => findTile(start, tile.id)?.col ?? 0))
  return Math.max(...cols) - Math.min(...cols) >= cols.size
}

/** Tiles that could be taken at once must wait, and are then taken with others. */
function keptApart(wrong: readonly Option[], solution: readonly Turn[]): boolean {
  const later = solution.slice(2).flatMap(({ waves }) => waves)
  return wrong.some(
    ({
      turn: {
        waves: [now = []],
      },
    }) =>
      now.length === 2 &&
      later.filter((wave) => wave.some(({ tile }) => now.some((each) => each.tile.id === tile.id)))
        .length === 2,
  )
}

function themesOf(
  { goal }: Puzzle,
  start: Board,
  options: readonly Option[],
  solution: readonly Turn[],
): Theme[] {
  const sizes = options.map(({ turn }) => firstWaveSize(turn))
  const first = solution[0] ? firstWaveSize(solution[0]) : 0
  const clears = goal.kind === 'clear'
  const makes = 'special' in goal ? goal.special : null
  const found: Record<(typeof SOLO_THEMES)[number], boolean> = {
    cascade: goal.kind !== 'combo' && solution.some(({ waves }) => waves.length > 1),
    double: solution.some(
      ({ waves: [wave = []] }, index) =>
        index + 1 < solution.length && new Set(wave.map(({ tile }) => tile.colour)).size === 2,
    ),
    quiet: first === 0 || (first === Math.min(...sizes) && Math.max(...sizes) >= first + 2),
    apart: keptApart(
      options.filter(({ distance }) => distance === Infinity),
      solution,
    ),
    join: clears && solution.some((turn) => joins(start, turn)),
    // The last picks of nearly every endgame do, so those say nothing.
    column:
      solution.some(({ closedColumn }) => closedColumn) &&
      solution.slice(0, -2).some((turn) => bridges(start, turn)),
    diagonal: solution.some(({ move }) => {
      const [from, to = from] = cellsOf(move)
      return from?.col !== to?.col && from?.row !== to?.row
    }),
    line: makes === 'line',
    bomb: makes === 'bomb',
    wild: makes === 'wild',
    pair: goal.kind === 'pair',
    chain: goal.kind === 'combo',
    order: false,
  }
  const themes = SOLO_THEMES.filter((theme) => found[theme])
  return themes.length > 0 ? themes : ['order']
}

export interface Appraisal {
  readonly puzzle: RatedPuzzle
  /** There is a choice, the obvious move is not the answer, and no move of its limit is spare. */
  readonly worthSetting: boolean
}

/** From the chances of solving it by any moves and by big ones, and the waves of each move of its solution. */
export function estimate(
  puzzle: Puzzle,
  { random, eager, waves }: { random: number; eager: number; waves: readonly number[] },
): number {
  const { kind } = puzzle
  const replies = waves.filter((_, played) => isReply(puzzle, played)).length
  const cascades = waves.reduce((sum, count) => sum + Math.max(0, count - 1), 0)
  const halvings = -Math.log2(Math.sqrt(random * eager))
  const rating =
    EASIEST +
    HALVING[kind] * halvings +
    EACH_MOVE[kind] * (waves.length - 1) +
    EACH_REPLY * replies +
    EACH_CASCADE * cascades
  return 10 * Math.round(rating / 10)
}

/** Few enough first moves are right, and always taking the biggest works seldom enough. */
export function isSharp(
  rating: number,
  { right, options, greedy }: { right: number; options: number; greedy: number },
): boolean {
  return (
    right < options &&
    (rating < NOT_GREEDY ? greedy <= 0.5 : greedy === 0) &&
    (rating < ONE_WAY || right === 1)
  )
}

export function appraiseSolo(puzzle: Puzzle): Appraisal | null {
  const search = new PuzzleSearch(puzzle, MAX_SEARCH)
  const { distance, random, eager, greedy } = search.prospects(search.start)
  if (!search.isExact || distance === Infinity) return null
  const options = search.options(search.start)
  const solution = search.solution()
  const waves = solution.map((turn) => turn.waves.length)
  const rating = estimate(puzzle, { random, eager, waves })
  const right = options.filter((option) => option.distance < Infinity).length
  return {
    puzzle: {
      ...puzzle,
      id: puzzleId(puzzle),
      rating,
      themes: themesOf(puzzle, search.start.board, options, solution),
      solution: solution.map(({ move }) => move),
    },
    worthSetting:
      distance === (puzzle.moves ?? distance) &&
      isSharp(rating, { right, options: options.length, greedy }),
  }
}
