// Any replay can claim that its level is a day's, or lies beyond the Crown.
import { type LevelDraft, type LevelFile, levelOf } from '../formats/level-file/index.ts'
import type { Deal } from '../game/deal.ts'
import type { OfKind } from '../game/kinds.ts'
import { levelKey } from '../game/level-key.ts'
import {
  beyondOf,
  endlessNumber,
  levelDay,
  mayPlayDay,
  mayPlayEndless,
} from '../progress/made-levels.ts'
import type { Summary } from '../progress/summary.ts'
import { type LevelOrder, dayOrder, endlessOrder } from './generator/orders.ts'

/** What to ask the generator for, if this level claims a place that there is. */
export function orderOfPlace(game: Pick<OfKind, 'level'>): LevelOrder | undefined {
  const [endless, day] = [endlessNumber(game), levelDay(game)]
  return endless ? endlessOrder(endless) : day ? dayOrder(day) : undefined
}

/** The same, but only if the place is open to the player whose finished games these are. */
export function openOrder(
  game: Pick<OfKind, 'level'>,
  games: readonly Summary[],
  today: string,
): LevelOrder | undefined {
  const order = orderOfPlace(game)
  const { endless, day } = order?.place ?? {}
  if (endless) return mayPlayEndless(beyondOf(games), endless) ? order : undefined
  return day && mayPlayDay(games, day, today) ? order : undefined
}

export function isVeryLevel(claimed: LevelDraft, made: LevelFile): boolean {
  return (
    levelKey(claimed) === levelKey(made) && String(claimed.level.stars) === String(made.level.stars)
  )
}

/**
 * `made` is what the generator makes for `openOrder`, if that gives one. The deal keeps its place,
 * under its true name, only if it is that very level. Else it is a level like any that was sent.
 */
export function withTruePlace(deal: Deal, made: LevelFile | undefined): Deal {
  if (!deal.level) return deal
  const { day: _day, endless: _endless, ...level } = deal.level
  const claimed = levelOf(deal)
  const isTrue = made && claimed && isVeryLevel(claimed, made)
  return { ...deal, level: isTrue ? { ...level, ...made.level, rows: level.rows } : level }
}
