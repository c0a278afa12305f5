import type { Deal } from '../../game/deal.ts'
import type { SharedGame } from '../../game/game.ts'
import { type PlayTable, entryFor } from '../../game/kinds.ts'
import type { Bots, Sample } from './bots.ts'
import { classicBots } from './classic.ts'
import { collapseBots } from './collapse.ts'
import { matchBots } from './match.ts'
import { BOT_NAMES, type Medal, type Targets, byMedal } from './medals.ts'
import { hasTargets, readyTargets } from './terms.ts'

const BOTS: PlayTable<Bots> = { match: matchBots, collapse: collapseBots, classic: classicBots }

const botsOf = (deal: Deal): Bots => entryFor(BOTS, deal)

/** A bot's own game of any deal. It stops where `autoplay` would. */
export function botGame(deal: Deal, bot: Medal): SharedGame {
  const replay = botsOf(deal).play(deal, bot)
  return { name: `${BOT_NAMES[bot]} (bot)`, bot, assists: [], daily: null, replay }
}

/** The scores whose median is a bot's target. None where each deal has targets of its own. */
export function sampleScores(deal: Deal, bot: Medal, sample: Sample): number[] {
  return botsOf(deal).scores?.(deal, bot, sample) ?? []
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
