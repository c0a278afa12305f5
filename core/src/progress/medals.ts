import { type Medal, higherMedal } from '../engine/bots/medals.ts'
import { hasTargets, sharedTargetsKey } from '../engine/bots/terms.ts'
import type { Deal } from '../game/deal.ts'
import type { Summary } from './summary.ts'

/** An assisted game's medal is shown hollow, and counts for nothing. */
export function countedMedal({ medal, assists }: Pick<Summary, 'medal' | 'assists'>): Medal | null {
  return assists.length === 0 ? (medal ?? null) : null
}

/** In Collapse it need not be the top score's, since each deal has its own targets. */
export function bestMedal(games: readonly Pick<Summary, 'medal' | 'assists'>[]): Medal | null {
  return games.map(countedMedal).reduce<Medal | null>(higherMedal, null)
}

/** A deal with this game's targets, if its options alone decide them. It saves reading the game. */
export function dealLike({ mode, rules, options, table }: Summary): Deal | null {
  const deal = { mode, rules, options, seed: 0 }
  return table !== null && (sharedTargetsKey(deal) || !hasTargets(deal)) ? deal : null
}
