// What can be said of the bots without playing them, so that a menu need not load the engine.
import { type Deal, isSeeded, tableKey } from '../../game/deal.ts'
import type { SharedGame } from '../../game/game.ts'
import { type PlayTable, entryFor, kindRules } from '../../game/kinds.ts'
import { BOTS_VERSION } from './bots.ts'
import { DEFAULT_TARGETS } from './default-targets.ts'
import { MEDALS, type Medal, type Targets } from './medals.ts'

/** The ways of playing that the bots have to choose from. */
export type BotStyle = 'clock' | 'moves' | 'collapse' | 'classic'

interface Terms {
  /** Whether all deals with the same options have the same targets, or each has its own. */
  readonly targetsPer: 'options' | 'deal'
  hasTargets(deal: Deal): boolean
  style(deal: Deal): BotStyle
}

const TERMS: PlayTable<Terms> = {
  match: {
    targetsPer: 'options',
    hasTargets: (deal) =>
      isSeeded(deal) && (deal.options.seconds !== null || deal.options.moves !== undefined),
    style: ({ options }) => (options.moves === undefined ? 'clock' : 'moves'),
  },
  collapse: {
    targetsPer: 'deal',
    hasTargets: ({ goals, options }) => !goals && options.moves === undefined,
    style: () => 'collapse',
  },
  classic: { targetsPer: 'options', hasTargets: isSeeded, style: () => 'classic' },
}

const termsOf = (deal: Deal): Terms => entryFor(TERMS, deal)

/** Which bot played this game. A name says nothing: any player may take a bot's. */
export function botOf(game: SharedGame | undefined): Medal | undefined {
  return MEDALS.find((medal) => medal === game?.bot)
}

export function botStyle(deal: Deal): BotStyle {
  return termsOf(deal).style(deal)
}

/** An arcade game that has an end. */
export function hasTargets(deal: Deal): boolean {
  return kindRules(deal).medals && termsOf(deal).hasTargets(deal)
}

/** Deals with the same key have the same targets. `null` where they are this deal's alone, or none. */
export function sharedTargetsKey(deal: Deal): string | null {
  const shared = hasTargets(deal) && termsOf(deal).targetsPer === 'options'
  return shared ? `${tableKey(deal)}-bots${BOTS_VERSION}` : null
}

/** The targets that take no time to find: those of the default options. */
export function readyTargets(deal: Deal): Targets | null {
  return DEFAULT_TARGETS[sharedTargetsKey(deal) ?? ''] ?? null
}
