import { DUEL_BOTS, DUEL_BOT_NAMES, type Deal, type DuelBot } from 'gemfall-core/internal/game'
import { MODES } from 'gemfall-core/internal/rules'
import type { Flags } from './arguments.ts'
import { UsageError } from './failure.ts'

/** By its number, or by its name. */
export function findBot(text: string): DuelBot | undefined {
  const word = text.trim().toLowerCase()
  return DUEL_BOTS.find((bot) => [`${bot}`, DUEL_BOT_NAMES[bot].toLowerCase()].includes(word))
}

export function refuseDuelFlags(flags: Flags, { mode }: Deal): void {
  if (flags.has('against') && !MODES[mode].hasSides)
    throw new UsageError('--against goes with --mode duel')
}
