import { type Deal, modeOf, tableKey } from '../../game/deal.ts'
import type { SharedGame } from '../../game/game.ts'
import type { RulesetId } from '../../rules/mode.ts'
import { BOTS_VERSION, type BotManner, type Bots } from './bots.ts'
import { collapseBots } from './collapse.ts'
import { DEFAULT_TARGETS } from './default-targets.ts'
import { matchBots } from './match.ts'
import { BOT_NAMES, MEDALS, type Medal, type Targets, byMedal } from './medals.ts'

const BOTS: Readonly<Record<RulesetId, Bots>> = { match: matchBots, collapse: collapseBots }

const botsOf = (deal: Deal): Bots => BOTS[modeOf(deal).ruleset]

/** A bot's own game of any deal. In an untimed one it stops after the mode's default time. */
export function botGame(deal: Deal, bot: Medal): SharedGame {
  const replay = botsOf(deal).play(deal, bot)
  return { name: `${BOT_NAMES[bot]} (bot)`, bot, assists: [], daily: null, replay }
}

/** Which bot played this game. A name says nothing: any player may take a bot's. */
export function botOf(game: SharedGame | undefined): Medal | undefined {
  return MEDALS.find((medal) => medal === game?.bot)
}

export function botManner(deal: Deal): BotManner {
  return botsOf(deal).manner(deal)
}

/** An arcade game that has an end. */
export function hasTargets(deal: Deal): boolean {
  return botsOf(deal).hasTargets(deal)
}

/** Deals with the same key have the same targets. `null` where they are this deal's alone, or none. */
export function sharedTargetsKey(deal: Deal): string | null {
  const shared = hasTargets(deal) && botsOf(deal).targetsPer === 'options'
  return shared ? `${tableKey(deal)}-bots${BOTS_VERSION}` : null
}

/** The targets that take no time to find: those of the default options. */
export function readyTargets(deal: Deal): Targets | null {
  return DEFAULT_TARGETS[sharedTargetsKey(deal) ?? ''] ?? null
}

/** Works out a target when it is first asked for, which can take seconds. `null` if the deal has none. */
export function targetFinder(deal: Deal): ((medal: Medal) => number) | null {
  if (!hasTargets(deal)) return null
  const ready = readyTargets(deal)
  return ready ? (medal) => ready[medal] : botsOf(deal).targets(deal)
}

export function findTargets(deal: Deal): Targets | null {
  const targetOf = targetFinder(deal)
  return targetOf && byMedal(targetOf)
}

/** `null` in a ruleset that has none. */
export function findPar(deal: Deal): number | null {
  return botsOf(deal).par?.(deal) ?? null
}
