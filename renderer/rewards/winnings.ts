import { computed, signal } from '@preact/signals'
import type { Winnings } from 'gemfall-core/internal/progress'
import { afterLaunch } from '../state/launch.ts'
import { playerId } from '../state/players.ts'
import { medalsKept } from '../state/stored.ts'
import { useLoad } from '../ui/use-load.ts'

const latest = signal<{ readonly player: string; readonly won: Winnings } | null>(null)
let asked = 0

/** The player's, as they were last read. */
export const winnings = computed(() =>
  latest.value?.player === playerId.value ? latest.value.won : undefined,
)

export async function readWinnings(): Promise<Winnings> {
  await afterLaunch()
  const { countWinnings } = await import('./count-winnings.ts')
  const [player, turn] = [playerId.peek(), ++asked]
  const won = await countWinnings(player)
  if (turn === asked) latest.value = { player, won }
  return won
}

/** `undefined` until they have been read anew, so what has just been played is in them. */
export function useFreshWinnings(): Winnings | undefined {
  return useLoad(readWinnings, [medalsKept.value])
}
