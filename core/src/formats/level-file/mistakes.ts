// Why a level cannot be played or won, wherever it comes from: a file, a code or the editor.
import type { Board, Colour, Special } from '../../board/board.ts'
import { type Obstacle, arrivedRelics, countObstacles } from '../../board/terrain.ts'
import { checkDeal } from '../../game/deal.ts'
import { type Goal, sameAim } from '../../rules/goals.ts'
import { isInOrder } from '../../rules/stars.ts'
import { findRuns } from '../../rules/match/runs.ts'
import { MAX_COMBO } from '../../rules/match/wave.ts'
import { blitz } from '../../rules/modes/blitz.ts'
import { type LevelDraft, dealWithSeed, draftBoard, starred, tidyLevel } from './level-file.ts'
import { type Reach, reachOf } from './reach.ts'

const SEEDS_CHECKED = [0, 1, 2]

type Flaw =
  | { readonly cause: 'ready-run' | 'relic-arrived' }
  | { readonly cause: 'no-move' | 'bad-stars' }
  | { readonly cause: 'no-goal' }
  | { readonly cause: 'repeated-goal' | 'goal-too-high' }
  | { readonly cause: 'colour-not-in-play'; readonly colour: Colour; readonly colours: number }
  | { readonly cause: 'none-on-board'; readonly obstacle: Obstacle }
  | { readonly cause: 'out-of-reach'; readonly obstacle: Obstacle }
  | { readonly cause: 'no-room'; readonly special: Special | null }

export type Mistake = Flaw & {
  /** Where it is, as indices into `draftBoard`. */
  readonly cells?: readonly number[]
  /** The index of the goal that it spoils. */
  readonly goal?: number
}

function mistakesOnBoard(draft: LevelDraft, board: Board): Mistake[] {
  const { colours } = draft
  const stray = [...board.tiles.keys()].filter((at) => (board.tiles[at]?.colour ?? 0) > colours)
  const colour = board.tiles[stray[0] ?? -1]?.colour
  const inRuns = [...new Set(findRuns(board).flatMap(({ indices }) => indices))]
  const arrived = arrivedRelics(board)
  const found: Mistake[] = []
  if (colour) found.push({ cause: 'colour-not-in-play', colour, colours, cells: stray })
  if (inRuns.length > 0) found.push({ cause: 'ready-run', cells: inRuns })
  if (arrived.length > 0) found.push({ cause: 'relic-arrived', cells: arrived })
  if (found.length > 0) return found
  const bare = starred(tidyLevel({ ...draft, goals: [{ kind: 'score', count: 1 }] }), [0, 0])
  const isStuck = SEEDS_CHECKED.some((seed) => checkDeal(dealWithSeed(bare, seed)))
  return isStuck ? [{ cause: 'no-move' }] : []
}

function mistakeInGoal(goal: Goal, draft: LevelDraft, board: Board, reach: Reach): Mistake | null {
  const { moves, colours } = draft
  if (goal.kind === 'remove') {
    const { obstacle } = goal
    if (countObstacles(board, obstacle) === 0) return { cause: 'none-on-board', obstacle }
    const cells = reach.stuck(obstacle)
    return cells.length > 0 ? { cause: 'out-of-reach', obstacle, cells } : null
  }
  if (goal.kind === 'collect' && goal.colour > colours)
    return { cause: 'colour-not-in-play', colour: goal.colour, colours }
  const given = board.tiles.flatMap((tile) => tile?.special ?? [])
  if (goal.kind === 'make' || goal.kind === 'fire') {
    const { special } = goal
    const ready = goal.kind === 'fire' ? given.filter((each) => each === special).length : 0
    if (!reach.makes.has(special) && ready < goal.count) return { cause: 'no-room', special }
  }
  if (goal.kind === 'pair' && reach.makes.size === 0 && given.length < 2 * goal.count)
    return { cause: 'no-room', special: null }
  // As if every move cleared the whole board. A move sets off one pair at most, of specials
  // that were there before it.
  const cells = board.terrain?.filter(({ hole }) => !hole).length ?? 0
  const worth = goal.kind === 'score' ? blitz.rules.pointsPerTile * MAX_COMBO : 1
  const most = goal.kind === 'pair' ? moves - Number(given.length < 2) : moves * cells * worth
  return goal.count > most ? { cause: 'goal-too-high' } : null
}

/** The board's first, then each goal's. A goal to remove may have any `count`: `tidyLevel` sets it. */
export function mistakesIn(draft: LevelDraft): Mistake[] {
  const { goals, level } = draft
  const board = draftBoard(draft)
  const found = mistakesOnBoard(draft, board)
  const reach = reachOf(board)
  for (const [index, goal] of goals.entries()) {
    const mistake: Mistake | null = goals.slice(0, index).some((each) => sameAim(each, goal))
      ? { cause: 'repeated-goal' }
      : mistakeInGoal(goal, draft, board, reach)
    if (mistake) found.push({ ...mistake, goal: index })
  }
  if (goals.length === 0) found.push({ cause: 'no-goal' })
  if (level.stars && !isInOrder(level.stars)) found.push({ cause: 'bad-stars' })
  return found
}
