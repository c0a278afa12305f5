// What things on a level's board are worth to its goals. The unit is one useful move.
import { COLOURS, SPECIALS, type Special } from '../../board/board.ts'
import type { Obstacle } from '../../board/terrain.ts'
import type { GoalProgress } from '../../rules/goals.ts'
import {
  ACROSS,
  CAGE,
  FROST,
  HARD,
  HOLE,
  RELIC,
  ROCK,
  MOSS,
  UP,
  colOf,
  colourOf,
  placeAt,
  specialOf,
} from '../look-ahead/codes.ts'
import type { Position } from '../look-ahead/position.ts'

/** About how much of each goal a useful move gets done. A relic's is counted in cells to fall. */
const PACE = { collect: 4, score: 250, make: 0.3, fire: 0.3, pair: 0.12, combo: 1, clear: 1 }
const REMOVAL_PACE: Readonly<Record<Obstacle, number>> = {
  frost: 3,
  rock: 2,
  relic: 1.6,
  cage: 1.3,
  moss: 1.6,
}
/** The last few of an obstacle are harder to hit, as if there were this many more. */
const STRAGGLERS = 4
/** An obstacle that is no goal is still in the way. */
const IN_THE_WAY = { rock: 0.12, cage: 0.18, moss: 0.22 }
const ANY_GEM = 0.02
const SPECIAL_WORTH: Readonly<Record<Special, number>> = { line: 0.9, bomb: 1.1, wild: 2.4 }
/** Specials are worth their full price only with this many moves left to use them. */
const MOVES_TO_USE = 3
/** A cell in the open lies in six places for a run of three. */
const OPEN_PLACES = 6

export interface Aims {
  /** The goal with most left to do. */
  readonly furthest?: GoalProgress
  /** For one of each goal's count; for relics, one cell of their way down. */
  readonly perGoal: readonly number[]
  /** For one hit. */
  readonly obstacle: Readonly<Record<Obstacle, number>>
  /** For one gem, by its colour. */
  readonly gem: Readonly<Float64Array>
  readonly make: Readonly<Record<Special, number>>
  readonly fire: Readonly<Record<Special, number>>
  readonly pair: number
  /** For a special that stands on the board, in what it will do later. */
  readonly standing: Readonly<Record<Special, number>>
  /** Whether an obstacle counts for more where few runs can reach it. */
  readonly heedsRemoteness: boolean
}

/** Whether this cell must be emptied, or opened, before a relic above it arrives. */
function isOnWayDown(position: Position, place: number): boolean {
  return !position.isPinned(place) || place === position.footOf(colOf(place))
}

/** How many such cells lie under this one. */
export function wayDown(position: Position, place: number): number {
  let cells = 0
  for (let each = position.footOf(colOf(place)); each < place; each += UP)
    if (isOnWayDown(position, each)) cells++
  return cells
}

export function relicsWay(position: Position): number {
  const { places } = position
  let way = 0
  for (let i = 0; i < places.length; i++)
    if (position.tile(places.at(i)) & RELIC) way += wayDown(position, places.at(i))
  return way
}

/** In how many places a run of three could lie through this cell, along one line. */
function roomAlong(position: Position, place: number, step: number): number {
  const before = position.ground(place - step)
  const after = position.ground(place + step)
  return (
    Number(((before | position.ground(place - 2 * step)) & HOLE) === 0) +
    Number(((before | after) & HOLE) === 0) +
    Number(((after | position.ground(place + 2 * step)) & HOLE) === 0)
  )
}

/** How hard it is for a run to reach this cell: 1 in the open. */
export function remotenessAt(position: Position, place: number): number {
  const room = roomAlong(position, place, ACROSS) + roomAlong(position, place, UP)
  return Math.sqrt((OPEN_PLACES + 1) / (room + 1))
}

function workFor(goal: GoalProgress, position: Position): { pace: number; moves: number } {
  const left = goal.count - goal.done
  if (goal.kind !== 'remove') return { pace: PACE[goal.kind], moves: left / PACE[goal.kind] }
  const hits = goal.obstacle === 'relic' ? relicsWay(position) : left
  const moves = left === 0 ? 0 : (hits + STRAGGLERS) / REMOVAL_PACE[goal.obstacle]
  return { pace: moves === 0 ? 1 : Math.max(1, hits) / moves, moves }
}

const noWorths = (): Record<Special, number> => ({ line: 0, bomb: 0, wild: 0 })

/** `keeping` is the share of their worth that standing specials have. Without `foresight`, only the goals count. */
function aimsFrom(
  goals: readonly GoalProgress[],
  perGoal: readonly number[],
  foresight: boolean,
  keeping: number,
  furthest?: GoalProgress,
): Aims {
  const rest = Number(foresight)
  const { rock, cage, moss } = IN_THE_WAY
  const obstacle = { frost: 0, relic: 0, rock: rest * rock, cage: rest * cage, moss: rest * moss }
  const gem = new Float64Array(COLOURS.length + 1).fill(rest * ANY_GEM)
  const make = noWorths()
  const fire = noWorths()
  let pair = 0
  goals.forEach((goal, place) => {
    const worth = perGoal[place] ?? 0
    if (goal.kind === 'remove') obstacle[goal.obstacle] += worth
    else if (goal.kind === 'make') make[goal.special] = worth
    else if (goal.kind === 'fire') fire[goal.special] = worth
    else if (goal.kind === 'pair') pair = worth
    else if (goal.kind === 'collect') gem[goal.colour] = (gem[goal.colour] ?? 0) + worth
    else if (goal.kind === 'score') gem.set(gem.map((each) => each + 20 * worth))
  })
  // A special that a goal wants set off is half of that job done.
  for (const special of SPECIALS) make[special] += fire[special] / 2 + pair / 4
  const { line, bomb, wild } = SPECIAL_WORTH
  const standing = { line: keeping * line, bomb: keeping * bomb, wild: keeping * wild }
  return {
    furthest,
    perGoal,
    obstacle,
    gem,
    make,
    fire,
    pair,
    standing,
    heedsRemoteness: foresight,
  }
}

/** The goal that is furthest off counts most: the others will partly see to themselves. */
export function aimsOf(
  position: Position,
  goals: readonly GoalProgress[],
  movesLeft = Infinity,
): Aims {
  const work = goals.map((goal) => workFor(goal, position))
  const longest = Math.max(...work.map(({ moves }) => moves))
  const perGoal = work.map(({ pace, moves }) => (moves > 0 ? Math.sqrt(moves / longest) / pace : 0))
  const furthest = goals[work.findIndex(({ moves }) => moves === longest)]
  return aimsFrom(goals, perGoal, true, Math.min(1, (movesLeft - 1) / MOVES_TO_USE), furthest)
}

/** With no thought for later: only the goals count, and each always as much. */
export function aimsAtFirstSight(goals: readonly GoalProgress[]): Aims {
  const perGoal = goals.map((goal) => {
    const pace = goal.kind === 'remove' ? REMOVAL_PACE[goal.obstacle] : PACE[goal.kind]
    return goal.done < goal.count ? 1 / pace : 0
  })
  return aimsFrom(goals, perGoal, false, 0)
}

function ownWorth(position: Position, place: number, aims: Aims): number {
  const { obstacle } = aims
  const tile = position.tile(place)
  const ground = position.ground(place)
  if (tile & RELIC) return 0
  const isHindered = ground !== 0 || (tile & (ROCK | MOSS)) !== 0
  const remote = isHindered && aims.heedsRemoteness ? remotenessAt(position, place) : 1
  const thaw = ground & FROST ? obstacle.frost * remote : 0
  if (ground & CAGE) return obstacle.cage * remote + thaw / 2
  if (tile & ROCK) return obstacle.rock * remote + (tile & HARD ? thaw / 2 : thaw)
  if (tile & MOSS) return obstacle.moss * remote + thaw
  const special = specialOf(tile)
  return thaw + (aims.gem[colourOf(tile)] ?? 0) + (special ? aims.fire[special] : 0)
}

/** What a hit on the tile in this cell does for the goals. */
export function hitWorth(position: Position, place: number, aims: Aims): number {
  const { relic } = aims.obstacle
  let worth = ownWorth(position, place, aims)
  if (relic === 0 || !isOnWayDown(position, place)) return worth
  for (let each = place + UP, top = placeAt(colOf(place), position.rows); each < top; each += UP)
    if (position.tile(each) & RELIC) worth += relic
  return worth
}
