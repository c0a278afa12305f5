import type { Mode } from '../mode.ts'
import { blitz } from './blitz.ts'
import { classic } from './classic.ts'
import { collapse } from './collapse.ts'
import { duel } from './duel.ts'
import { gemmatch } from './gemmatch.ts'
import { zen } from './zen.ts'

/** A mode's place here is its number in game codes, so a new one goes at the end. */
const REGISTRY = { gemmatch, blitz, collapse, classic, zen, duel }

export type ModeId = keyof typeof REGISTRY

/** The rules that new games are dealt under. */
export const MODES: Readonly<Record<ModeId, Mode>> = REGISTRY

export function isModeId(id: unknown): id is ModeId {
  return typeof id === 'string' && Object.hasOwn(REGISTRY, id)
}

export const MODE_IDS: readonly ModeId[] = Object.keys(REGISTRY).filter(isModeId)

/** Rules that a newer version has replaced stay here, so that their replays still play. */
const EARLIER: Readonly<Partial<Record<ModeId, readonly Mode[]>>> = {}

export function findMode(id: ModeId, version: number): Mode | undefined {
  return [MODES[id], ...(EARLIER[id] ?? [])].find((mode) => mode.version === version)
}
