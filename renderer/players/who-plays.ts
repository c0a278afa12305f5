import type { Player } from '../../electron/shared/player.ts'
import { whileBusy } from '../input/busy.ts'
import { bridge } from '../state/bridge.ts'
import { loadHousehold, player } from '../state/players.ts'

/** Loaded only when needed, since the launch waits for this file. */
export function changePlayer(): Promise<Player | null> {
  return whileBusy(async () => (await import('./choose-player.tsx')).choosePlayer())
}

/** Asks only if nobody has said. Gives `null` if the question is dismissed. */
export async function whoPlays(): Promise<Player | null> {
  // Someone may have begun in the terminal in the last few seconds.
  if (!player.peek()) loadHousehold(await bridge.call('household'))
  return player.peek() ?? changePlayer()
}
