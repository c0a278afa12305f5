import { type Deal, modeOf } from '../game/deal.ts'
import { type KindId, kindIdOf } from '../game/kinds.ts'
import type { RulesetId } from '../rules/mode.ts'
import { classicEngine } from './classic/engine.ts'
import { collapseEngine } from './collapse/engine.ts'
import type { Engine } from './engine.ts'
import { levelEngine } from './level/engine.ts'
import { matchEngine } from './match/engine.ts'

const ENGINES: Readonly<Record<RulesetId, Engine>> = {
  match: matchEngine,
  collapse: collapseEngine,
}

/** The kinds that are played for something other than their ruleset's points. */
const OWN_ENGINES: Readonly<Partial<Record<KindId, Engine>>> = {
  level: levelEngine,
  classic: classicEngine,
}

export function engineOf(deal: Deal): Engine {
  return OWN_ENGINES[kindIdOf(deal)] ?? ENGINES[modeOf(deal).ruleset]
}
