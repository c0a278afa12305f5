import { type Board, type Colour, type Special, countTiles } from '../board/board.ts'
import { type Obstacle, countObstacles } from '../board/terrain.ts'
import type { WaveEvent } from './events.ts'

/** What wins a game. `count` is points, gems, pairs set off, a combo to reach, 1 empty board, or all of an obstacle that there is. */
export type Goal = { readonly count: number } & (
  | { readonly kind: 'score' | 'pair' | 'combo' | 'clear' }
  | { readonly kind: 'remove'; readonly obstacle: Obstacle }
  | { readonly kind: 'collect'; readonly colour: Colour }
  | { readonly kind: 'make' | 'fire'; readonly special: Special }
)

export const MAX_GOALS = 3

export function aimOf(goal: Goal): string | number | undefined {
  if (goal.kind === 'remove') return goal.obstacle
  if (goal.kind === 'collect') return goal.colour
  return 'special' in goal ? goal.special : undefined
}

/** Two goals ask for the same thing, however much of it. */
export function sameAim(a: Goal, b: Goal): boolean {
  return a.kind === b.kind && aimOf(a) === aimOf(b)
}

/** `done` never passes the goal's count. */
export type GoalProgress = Goal & { readonly done: number }

/** The part of a state that ends a game early. A game with no move limit or goals has neither. */
export interface Ending {
  readonly movesLeft?: number
  readonly goals?: readonly GoalProgress[]
}

export function startEnding(moves: number | undefined, goals: readonly Goal[] | undefined): Ending {
  return {
    ...(moves !== undefined && { movesLeft: moves }),
    ...(goals && { goals: goals.map((goal) => ({ ...goal, done: 0 })) }),
  }
}

export function afterMove({ movesLeft }: Ending): Ending {
  return movesLeft === undefined ? {} : { movesLeft: movesLeft - 1 }
}

interface Aftermath {
  readonly wave: Pick<WaveEvent, 'cleared' | 'made' | 'pairs' | 'combo'>
  readonly score: number
  readonly board: Board
}

function doneAfter(goal: GoalProgress, { wave, score, board }: Aftermath): number {
  switch (goal.kind) {
    case 'score':
      return score
    case 'pair':
      return goal.done + wave.pairs.length
    case 'combo':
      return Math.max(goal.done, wave.combo)
    case 'clear':
      return Number(countTiles(board) === 0)
    case 'remove':
      return goal.count - countObstacles(board, goal.obstacle)
    case 'collect':
      return goal.done + wave.cleared.filter(({ tile }) => tile.colour === goal.colour).length
    case 'make':
      return goal.done + wave.made.filter(({ tile }) => tile.special === goal.special).length
    case 'fire':
      return goal.done + wave.cleared.filter(({ tile }) => tile.special === goal.special).length
  }
}

export function afterWave({ goals }: Ending, aftermath: Aftermath): Ending {
  if (!goals) return {}
  return {
    goals: goals.map((goal) => ({
      ...goal,
      done: Math.min(goal.count, doneAfter(goal, aftermath)),
    })),
  }
}

/** Moss that grows is moss to be cleared. */
export function afterGrowth({ goals }: Ending): Ending {
  const grown = (goal: GoalProgress): boolean => goal.kind === 'remove' && goal.obstacle === 'moss'
  return goals
    ? { goals: goals.map((goal) => (grown(goal) ? { ...goal, count: goal.count + 1 } : goal)) }
    : {}
}

export function isWon({ goals }: Ending): boolean {
  return goals?.every(({ done, count }) => done >= count) ?? false
}

/** No more moves can be made: the game ends when the board is still. */
export function isDecided(ending: Ending): boolean {
  return ending.movesLeft === 0 || isWon(ending)
}
