import * as v from 'valibot'
import { GameIdSchema, OrderSchema } from 'gemfall-core/internal/formats'
import { nameKey } from 'gemfall-core/internal/game'
import { isModeId } from 'gemfall-core/internal/rules'
import { digest } from '../files/json.ts'

export const OWNED = {
  id: GameIdSchema,
  owner: v.union([GameIdSchema, v.literal('')]),
  order: OrderSchema,
}

/**
 * The id of the first player to have this name. So two machines agree on who Ada is, and a record
 * from before there were players needs no rewriting to be hers.
 */
export function playerIdFor(name: string): string {
  return `player-${digest(nameKey(name)).slice(0, 16)}`
}

const LAST_TIME = Date.UTC(10_000, 0)

/** For a record from before there was an order. Such records go by their times, ahead of all others. */
export function orderAt(time: string): number {
  return (Date.parse(time) || 0) - LAST_TIME
}

export function isName(name: unknown): name is string {
  return typeof name === 'string' && /^[a-z][a-z0-9-]{0,31}$/.test(name)
}

/** A new mode raises no version, so a name that could be a mode's marks newer data, not damage. */
export function isNewerMode(mode: unknown): boolean {
  return isName(mode) && !isModeId(mode)
}
