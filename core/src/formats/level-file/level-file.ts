import { type Deal, newDeal } from '../../game/deal.ts'
import { withGentleMoves } from '../../game/gentle.ts'
import { reseeded } from '../../game/kinds.ts'
import type { Goal } from '../../rules/goals.ts'
import type { Level } from '../../rules/level.ts'

/** All that a level file says: a deal, but for its seed. */
export interface LevelFile {
  readonly level: Level
  readonly moves: number
  readonly colours: number
  readonly goals: readonly Goal[]
}

/** A level as it is written, which may leave its stars to the bots. */
export interface LevelDraft extends Omit<LevelFile, 'level'> {
  readonly level: Omit<Level, 'stars'> & Partial<Pick<Level, 'stars'>>
}

export function starred(draft: LevelDraft, stars: Level['stars']): LevelFile {
  return { ...draft, level: { ...draft.level, stars } }
}

export function dealWithSeed({ level, moves, colours, goals }: LevelFile, seed: number): Deal {
  const size = { cols: level.rows[0]?.split(' ').length ?? 0, rows: level.rows.length }
  return { ...newDeal('blitz', seed, { ...size, colours, moves }), level, goals }
}

/** One try at a level: on this seed, or on the next that deals it with a move. */
export function levelDeal(file: LevelFile, seed: number): Deal {
  return reseeded(dealWithSeed(file, 0), seed)
}

/** The level that a deal carries, to be dealt anew; `null` if it is none. */
export function levelOf(deal: Deal): LevelFile | null {
  const { level, goals, options } = withGentleMoves(deal, false)
  const { moves, colours } = options
  return level && goals && moves !== undefined ? { level, moves, colours, goals } : null
}
