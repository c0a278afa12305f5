import { type Deal, modeOf } from '../game/deal.ts'
import type { RulesetId } from '../rules/mode.ts'
import { collapseEngine } from './collapse/engine.ts'
import type { Engine } from './engine.ts'
import { levelEngine } from './level/engine.ts'
import { matchEngine } from './match/engine.ts'

const ENGINES: Readonly<Record<RulesetId, Engine>> = {
  match: matchEngine,
  collapse: collapseEngine,
}

export function engineOf(deal: Deal): Engine {
  return deal.level ? levelEngine : ENGINES[modeOf(deal).ruleset]
}
