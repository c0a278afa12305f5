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

/** It can take some seconds. `null` if the deal has none. */
export function findTargets(deal: Deal): Targets | null {
  if (!hasTargets(deal)) return null
  return readyTargets(deal) ?? byMedal(botsOf(deal).targets(deal))
}

/** As `medalFor` with `findTargets`, but it stops at the first target that the score misses. */
export function findMedal(deal: Deal, score: number): Medal | null {
  if (score === 0 || !hasTargets(deal)) return null
  const ready = readyTargets(deal)
  const targetOf = ready ? (medal: Medal) => ready[medal] : botsOf(deal).targets(deal)
  const missed = MEDALS.findIndex((medal) => score < targetOf(medal))
  return (missed < 0 ? MEDALS.at(-1) : MEDALS[missed - 1]) ?? null
}
