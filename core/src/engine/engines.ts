import type { Deal } from '../game/deal.ts'
import { type PlayTable, entryFor } from '../game/kinds.ts'
import { classicEngine } from './classic/engine.ts'
import { collapseEngine } from './collapse/engine.ts'
import { duelEngine } from './duel/engine.ts'
import type { Engine } from './engine.ts'
import { levelEngine } from './level/engine.ts'
import { matchEngine } from './match/engine.ts'

const ENGINES: PlayTable<Engine> = {
  match: matchEngine,
  collapse: collapseEngine,
  level: levelEngine,
  classic: classicEngine,
  duel: duelEngine,
}

export function engineOf(deal: Deal): Engine {
  return entryFor(ENGINES, deal)
}
