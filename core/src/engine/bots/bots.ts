import type { Deal } from '../../game/deal.ts'
import type { Replay } from '../../game/replay.ts'
import type { Medal } from './medals.ts'

/** It rises with any change to how a bot plays, the engine included, or to how targets are set. */
export const BOTS_VERSION = 1

/** The ways of playing that the bots have to choose from. */
export type BotManner = 'clock' | 'moves' | 'collapse'

/** A ruleset's four bots. They use a fixed amount of work and no clock, so they never vary. */
export interface Bots {
  /** Whether all deals with the same options have the same targets, or each has its own. */
  readonly targetsPer: 'options' | 'deal'
  hasTargets(deal: Deal): boolean
  manner(deal: Deal): BotManner
  par?(deal: Deal): number
  play(deal: Deal, bot: Medal): Replay
  /** Each target may take seconds, so it need not be worked out until it is asked for. */
  targets(deal: Deal): (medal: Medal) => number
}
