import type { Deal } from '../../game/deal.ts'
import type { Replay } from '../../game/replay.ts'
import type { Medal } from './medals.ts'

/** It rises with any change to how a bot plays, the engine included, or to how targets are set. */
export const BOTS_VERSION = 1

/** How many games a median is taken from: as many as the work allows, up to `most`. */
export interface Sample {
  /** A unit is one cell of a board on which one swap is tried out. */
  readonly work: number
  readonly most: number
}

/** A game's four bots. They use a fixed amount of work and no clock, so they never vary. */
export interface Bots {
  par?(deal: Deal): number
  play(deal: Deal, bot: Medal): Replay
  /** Where targets are medians: a bot's scores on their seeds, in order. There is an odd number. */
  scores?(deal: Deal, bot: Medal, sample: Sample): number[]
  /** Each target may take seconds, so it need not be worked out until it is asked for. */
  targets(deal: Deal): (medal: Medal) => number
}
