import { seedFromText } from '../base/rng.ts'
import { type Goal, aimOf } from '../rules/goals.ts'
import { type Level, marksOfRows } from '../rules/level.ts'
import type { Deal } from './deal.ts'
import { withGentleMoves } from './gentle.ts'

interface Task {
  readonly level: Pick<Level, 'rows'>
  readonly moves: number
  readonly colours: number
  readonly goals: readonly Goal[]
}

/** The same for two levels that play the same, whatever their names, stars or order of goals. */
export function levelKey({ level, moves, colours, goals }: Task): string {
  const aims = goals.map((goal) => `${goal.kind} ${aimOf(goal) ?? ''} ${goal.count}`).toSorted()
  const text = JSON.stringify([marksOfRows(level.rows), moves, colours, aims])
  return [text, `${text}+`].map((each) => seedFromText(each).toString(36).padStart(7, '0')).join('')
}

/** Of the level that a deal carries, less Gentle's moves; `undefined` if it is none. */
export function levelKeyOf(deal: Deal): string | undefined {
  const { level, goals = [], options } = withGentleMoves(deal, false)
  return level && levelKey({ level, goals, moves: options.moves ?? 0, colours: options.colours })
}
