import { Rng } from '../../base/rng.ts'
import type { Cell } from '../../board/cell.ts'
import { type Deal, startDeal } from '../../game/deal.ts'
import { EMPTY_BOARD_BONUS } from '../../rules/collapse/pick.ts'
import { playEachSecond } from '../autoplay.ts'
import { Grid, points } from '../collapse/solver/grid.ts'
import { Groups } from '../collapse/solver/groups.ts'
import { type Position, par } from '../collapse/solver/search.ts'
import type { Bots } from './bots.ts'
import { MEDALS, type Medal, type Targets, medalRank } from './medals.ts'
import { LEAST_RISE, roundDown } from './rounding.ts'

/** The games of saving one colour that silver and gold choose from. */
const TRIES = 100
/** The colour that is saved: the grid renames the commonest to this. */
const SAVED = 1

interface Line {
  readonly moves: readonly Cell[]
  readonly score: number
}

/** Gives the number of the group to take. */
type Chooser = (groups: Groups, grid: Grid) => number

function positionOf(deal: Deal): Position {
  return { board: startDeal(deal).state.board, closeColumns: deal.options.closeColumns === true }
}

/** Par takes a quarter of a second, and whoever wants the targets often wants it too. */
const pars = new WeakMap<Deal, Line>()

function parOf(deal: Deal): Line {
  const line = pars.get(deal) ?? par(positionOf(deal))
  pars.set(deal, line)
  return line
}

/** Plays whole games of one position on the solver's grid, which is many times quicker than a board. */
function linesOf(position: Position, count: number, choose: Chooser): Line[] {
  const grid = new Grid(position, EMPTY_BOARD_BONUS)
  const groups = new Groups(grid)
  const counts = grid.countColours()
  const order = [...counts.keys()].slice(1).toSorted((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0))
  return Array.from({ length: count }, () => {
    grid.reset(order)
    const moves: Cell[] = []
    let score = 0
    for (groups.find(); groups.count > 0; groups.find()) {
      const move = groups.move[choose(groups, grid)] ?? 0
      moves.push(grid.cellOf(move))
      score += points(grid.play(move))
    }
    return { moves, score: score + (moves.length > 0 && grid.isEmpty() ? grid.bonus : 0) }
  })
}

const biggestGroup: Chooser = ({ size, count }) => {
  const sizes = size.subarray(0, count)
  return sizes.indexOf(Math.max(...sizes))
}

/** Any group of another colour; when there is none, the smallest of the saved one, to free the rest. */
function savingOneColour(rng: Rng): Chooser {
  return ({ move, size, count }, { cells }) => {
    const others: number[] = []
    for (let group = 0; group < count; group++) {
      if (cells[move[group] ?? 0] !== SAVED) others.push(group)
    }
    if (others.length > 0) return rng.pick(others)
    const sizes = size.subarray(0, count)
    return sizes.indexOf(Math.min(...sizes))
  }
}

/** Each bot's game of a position. Silver's is the middle one of the tries, so that it is no fluke. */
function gamesOf(deal: Deal): (bot: Medal) => Line {
  const position = positionOf(deal)
  let tries: Line[] | undefined
  const tried = (place: number): Line | undefined => {
    tries ??= linesOf(position, TRIES, savingOneColour(new Rng(0))).toSorted(
      (a, b) => a.score - b.score,
    )
    return tries[place]
  }
  const games: Record<Medal, () => Line | undefined> = {
    bronze: () => linesOf(position, 1, biggestGroup)[0],
    silver: () => tried(TRIES / 2),
    gold: () => tried(TRIES - 1),
    diamond: () => parOf(deal),
  }
  return (bot) => games[bot]() ?? { moves: [], score: 0 }
}

/**
 * From par down, each rounded down and under the one above, so that every bot's game earns its medal.
 * Only a board with fewer points in it than there are medals leaves one out of reach.
 */
function targetsOf(deal: Deal): Targets {
  const gameOf = gamesOf(deal)
  const targets = { bronze: 0, silver: 0, gold: 0, diamond: 0 }
  let above = Infinity
  for (const medal of MEDALS.toReversed()) {
    above = Math.max(
      medalRank(medal),
      roundDown(Math.min(gameOf(medal).score, Math.floor(above / LEAST_RISE))),
    )
    targets[medal] = above
  }
  return targets
}

export const collapseBots: Bots = {
  par: (deal) => parOf(deal).score,
  play(deal, bot) {
    const { moves } = gamesOf(deal)(bot)
    return playEachSecond(deal, ({ moveCount }) => {
      const cell = moves[moveCount]
      return cell && { kind: 'pick', cell }
    })
  },
  targets(deal) {
    let targets: Targets | undefined
    return (medal) => (targets ??= targetsOf(deal))[medal]
  },
}
