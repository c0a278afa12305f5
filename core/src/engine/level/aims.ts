// What things on a level's board are worth to its goals. The unit is one useful move.
import { type Board, COLOURS, SPECIALS, type Special } from '../../board/board.ts'
import { type Obstacle, groundAt, isPinned } from '../../board/terrain.ts'
import type { GoalProgress } from '../../rules/goals.ts'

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
  readonly gem: readonly number[]
  readonly make: Readonly<Record<Special, number>>
  readonly fire: Readonly<Record<Special, number>>
  readonly pair: number
  /** For a special that stands on the board, in what it will do later. */
  readonly standing: Readonly<Record<Special, number>>
  /** For each cell, how hard it is for a run to reach: 1 in the open. */
  readonly remoteness: readonly number[]
}

/** The cells under this one that must be emptied, or opened, before a relic here arrives. */
export function wayDown(board: Board, index: number): number[] {
  const cells: number[] = []
  for (let each = index - (index % board.rows); each < index; each++) {
    if (!groundAt(board, each).hole && (cells.length === 0 || !isPinned(board, each)))
      cells.push(each)
  }
  return cells
}

export function relicsWay(board: Board): number {
  let way = 0
  for (let index = 0; index < board.tiles.length; index++)
    if (board.tiles[index]?.obstacle === 'relic') way += wayDown(board, index).length
  return way
}

/** It depends on the holes alone, so once is enough for a game. */
export function remotenessOf(board: Board): number[] {
  const { cols, rows } = board
  const real = (col: number, row: number): boolean =>
    col >= 0 && col < cols && row >= 0 && row < rows && !groundAt(board, col * rows + row).hole
  return board.tiles.map((_, index) => {
    const [col, row] = [Math.floor(index / rows), index % rows]
    const places = [-2, -1, 0].flatMap((start) => [
      [0, 1, 2].every((step) => real(col + start + step, row)),
      [0, 1, 2].every((step) => real(col, row + start + step)),
    ])
    return Math.sqrt((OPEN_PLACES + 1) / (places.filter(Boolean).length + 1))
  })
}

function workFor(goal: GoalProgress, board: Board): { pace: number; moves: number } {
  const left = goal.count - goal.done
  if (goal.kind !== 'remove') return { pace: PACE[goal.kind], moves: left / PACE[goal.kind] }
  const hits = goal.obstacle === 'relic' ? relicsWay(board) : left
  const moves = left === 0 ? 0 : (hits + STRAGGLERS) / REMOVAL_PACE[goal.obstacle]
  return { pace: moves === 0 ? 1 : Math.max(1, hits) / moves, moves }
}

const bySpecial = (worth: (special: Special) => number): Record<Special, number> => ({
  line: worth('line'),
  bomb: worth('bomb'),
  wild: worth('wild'),
})

type Worths = Pick<Aims, 'perGoal' | 'obstacle' | 'gem' | 'make' | 'fire' | 'pair'>

/** `rest` is the share of their usual worth that things have which no goal asks for. */
function worthsOf(goals: readonly GoalProgress[], perGoal: number[], rest: 0 | 1): Worths {
  const { rock, cage, moss } = IN_THE_WAY
  const obstacle = { frost: 0, relic: 0, rock: rest * rock, cage: rest * cage, moss: rest * moss }
  const gem = [0, ...COLOURS].map(() => rest * ANY_GEM)
  const [make, fire] = [bySpecial(() => 0), bySpecial(() => 0)]
  let pair = 0
  for (const [place, goal] of goals.entries()) {
    const worth = perGoal[place] ?? 0
    if (goal.kind === 'remove') obstacle[goal.obstacle] += worth
    else if (goal.kind === 'make') make[goal.special] = worth
    else if (goal.kind === 'fire') fire[goal.special] = worth
    else if (goal.kind === 'pair') pair = worth
    for (const colour of gem.keys()) {
      const wanted = goal.kind === 'collect' && goal.colour === colour
      gem[colour] = (gem[colour] ?? 0) + (wanted ? worth : goal.kind === 'score' ? 20 * worth : 0)
    }
  }
  // A special that a goal wants set off is half of that job done.
  for (const special of SPECIALS) make[special] += fire[special] / 2 + pair / 4
  return { perGoal, obstacle, gem, make, fire, pair }
}

/** The goal that is furthest off counts most: the others will partly see to themselves. */
export function aimsOf(
  board: Board,
  goals: readonly GoalProgress[],
  remoteness: readonly number[],
): Aims {
  const work = goals.map((goal) => workFor(goal, board))
  const longest = Math.max(...work.map(({ moves }) => moves))
  const perGoal = work.map(({ pace, moves }) => (moves > 0 ? Math.sqrt(moves / longest) / pace : 0))
  const furthest = goals[work.findIndex(({ moves }) => moves === longest)]
  return { ...worthsOf(goals, perGoal, 1), furthest, standing: SPECIAL_WORTH, remoteness }
}

/** With no thought for later: only the goals count, and each always as much. */
export function aimsAtFirstSight(goals: readonly GoalProgress[]): Aims {
  const perGoal = goals.map((goal) => {
    const pace = goal.kind === 'remove' ? REMOVAL_PACE[goal.obstacle] : PACE[goal.kind]
    return goal.done < goal.count ? 1 / pace : 0
  })
  return { ...worthsOf(goals, perGoal, 0), standing: bySpecial(() => 0), remoteness: [] }
}

/** For each cell, what a hit on it does for the goals. */
export function hitWorths(board: Board, aims: Aims): number[] {
  const { obstacle, remoteness } = aims
  const worths = board.tiles.map((tile, index) => {
    const { cage, frost } = groundAt(board, index)
    const remote = remoteness[index] ?? 1
    const thaw = frost ? obstacle.frost * remote : 0
    if (!tile || tile.obstacle === 'relic') return 0
    if (cage) return obstacle.cage * remote + thaw / 2
    if (tile.obstacle) return obstacle[tile.obstacle] * remote + (tile.hard ? thaw / 2 : thaw)
    return thaw + (aims.gem[tile.colour ?? 0] ?? 0) + (tile.special ? aims.fire[tile.special] : 0)
  })
  for (let index = 0; obstacle.relic > 0 && index < worths.length; index++) {
    if (board.tiles[index]?.obstacle !== 'relic') continue
    for (const each of wayDown(board, index)) worths[each] = (worths[each] ?? 0) + obstacle.relic
  }
  return worths
}
