import type { Mode } from '../mode.ts'
import { blitz } from './blitz.ts'
import { collapse } from './collapse.ts'
import { gemmatch } from './gemmatch.ts'

/** A mode's place here is its number in game codes, so a new one goes at the end. */
export const MODE_IDS = ['gemmatch', 'blitz', 'collapse'] as const
export type ModeId = (typeof MODE_IDS)[number]

/** The rules that new games are dealt under. */
export const MODES: Readonly<Record<ModeId, Mode>> = { gemmatch, blitz, collapse }

/** Rules that a newer version has replaced stay here, so that their replays still play. */
const EARLIER: Readonly<Partial<Record<ModeId, readonly Mode[]>>> = {}

export function findMode(id: ModeId, version: number): Mode | undefined {
  return [MODES[id], ...(EARLIER[id] ?? [])].find((mode) => mode.version === version)
}
