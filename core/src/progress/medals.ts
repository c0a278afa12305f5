import { type Medal, higherMedal } from '../engine/bots/medals.ts'
import { hasTargets, sharedTargetsKey } from '../engine/bots/terms.ts'
import type { Deal } from '../game/deal.ts'
import type { Summary } from './summary.ts'

/** An assisted game's medal is shown hollow, and counts for nothing. */
function countedMedal({ medal, assists }: Pick<Summary, 'medal' | 'assists'>): Medal | null {
  return assists.length === 0 ? (medal ?? null) : null
}

/** In Collapse it need not be the top score's, since each deal has its own targets. */
export function bestMedal(games: readonly Pick<Summary, 'medal' | 'assists'>[]): Medal | null {
  return games.map(countedMedal).reduce<Medal | null>(higherMedal, null)
}

/**
 * By the key of each table. A medal's game may be far below the ten best scores. Rewards ask for
 * `gentleToo`, since every game of a player with Gentle is assisted.
 */
export function medalsByTable(games: readonly Summary[], gentleToo = false): Map<string, Medal> {
  const best = new Map<string, Medal>()
  for (const game of games) {
    const won = gentleToo && game.assists.includes('gentle') ? game.medal : countedMedal(game)
    const medal = game.table && higherMedal(won, best.get(game.table))
    if (game.table && medal) best.set(game.table, medal)
  }
  return best
}

/** A deal with this game's targets, if its options alone decide them. It saves reading the game. */
export function dealLike({ mode, rules, options, table }: Summary): Deal | null {
  const deal = { mode, rules, options, seed: 0 }
  return table !== null && (sharedTargetsKey(deal) || !hasTargets(deal)) ? deal : null
}
