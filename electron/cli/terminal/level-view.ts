import {
  type Board,
  type Cell,
  OBSTACLES,
  type Obstacle,
  countObstacles,
  groundAt,
  indexOf,
  tileMark,
} from 'gemfall-core/internal/board'
import { goalName } from 'gemfall-core/internal/formats'
import {
  type GoalProgress,
  type Level,
  type State,
  isWon,
  starsFor,
} from 'gemfall-core/internal/rules'
import { printable } from '../output.ts'
import { bold, gem } from './style.ts'

const LEGEND: Record<Obstacle, string> = {
  frost: '~ frost, = thick frost: clear the gem on it, once for each layer',
  rock: 'r rock, R hard rock: hit it with a run beside it, or a blast',
  relic: 'v relic: bring it down to the lowest cell of its column',
  cage: '[ ] cage: its gem is stuck until a run or a blast opens it',
  moss: 'm moss: hit it like rock; after a move that hits none, it grows',
}

/** A cell of a level, four characters wide: a hole is empty, and frost comes last. */
export function levelCell(board: Board, cell: Cell): string {
  const index = indexOf(board, cell)
  const tile = board.tiles[index] ?? null
  const { hole, cage, frost = 0 } = groundAt(board, index)
  const marks = { rock: tile?.hard ? 'R' : 'r', relic: 'v', moss: 'm', gem: tileMark(tile) }
  const mark = marks[tile?.obstacle ?? 'gem']
  return (hole ? '' : (cage ? `[${mark}]` : ` ${mark}`) + ' ~='.charAt(frost)).padEnd(4)
}

export function obstacleLegend(board: Board): string[] {
  return OBSTACLES.filter((each) => countObstacles(board, each) > 0).map((each) => LEGEND[each])
}

export function levelTitle({ number, name }: Level): string {
  return `${number ? `Level ${number}, ` : ''}${printable(name)}`
}

function describeGoal(goal: GoalProgress): string {
  const number = goal.kind === 'collect' ? ` (${gem(goal.colour, String(goal.colour))})` : ''
  const left = goal.count - goal.done
  return `${goalName(goal)}${number} ${left > 0 ? `${left} to go` : 'done'}`
}

export function describeGoals({ goals }: State): string[] {
  return goals ? [`${bold('Goals:')} ${goals.map(describeGoal).join(', ')}`] : []
}

/** What help adds for a game with goals. */
export function describeAim(state: State): string[] {
  if (!state.goals) return []
  return [
    'Meet every goal before the moves run out.',
    ...describeGoals(state),
    ...obstacleLegend(state.board),
  ]
}

export function describeOutcome(level: Level, state: State): string[] {
  const { score, goals = [] } = state
  const stars = starsFor(level, isWon(state), score)
  if (stars === 0) {
    const left = goals.filter(({ done, count }) => done < count).map(describeGoal)
    return [bold(`Not won: ${left.join(', ')}. Your score: ${score}`)]
  }
  const next = level.stars[stars - 1]
  return [
    bold(`Won! ${'★'.repeat(stars).padEnd(3, '☆')} ${stars} of 3 stars. Your score: ${score}`),
    ...(next === undefined ? [] : [`The next star is at ${next}.`]),
  ]
}
