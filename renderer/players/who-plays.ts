import type { Player } from '../../electron/shared/player.ts'
import { isBusy, whileBusy } from '../input/busy.ts'
import { bridge } from '../state/bridge.ts'
import { loadHousehold, player, players } from '../state/players.ts'
import { route } from '../state/routes.ts'
import { changeSettings, settings } from '../state/settings.ts'
import { hasDialog } from '../ui/dialogs.tsx'

const NAME_ASKED = 'name-asked'

/** Loaded only when needed, since the launch waits for this file. */
export function changePlayer(): Promise<Player | null> {
  return whileBusy(async () => (await import('./choose-player.tsx')).choosePlayer())
}

/**
 * The first player begins with no name, and no question. It asks only if there are several and none
 * is chosen, and gives `null` if that is dismissed.
 */
export async function whoPlays(): Promise<Player | null> {
  // Someone may have begun in the terminal in the last few seconds.
  if (!player.peek()) loadHousehold(await bridge.call('household'))
  if (players.peek().length === 0) loadHousehold(await bridge.call('playAs', ''))
  return player.peek() ?? changePlayer()
}

/**
 * Someone with no name who was never asked. They have played, as the tips that they were given show, or
 * may be one of the others, whom a backup has brought.
 */
function unnamed(): Player | null {
  const { taught } = settings.peek()
  const isWorthAsking = taught.length > 0 || players.peek().length > 1
  const isDue = player.peek()?.name === '' && isWorthAsking && !taught.includes(NAME_ASKED)
  return isDue ? player.peek() : null
}

/** For the menu, as it arrives. If it is only being passed through, the question keeps. */
export async function askNameIfDue(): Promise<void> {
  if (!unnamed()) return
  const { namePlayer } = await import('./introduce.tsx')
  const household = await bridge.call('household')
  if (route.peek().screen !== 'menu' || isBusy() || hasDialog.peek()) return
  // They may have been named in the terminal.
  loadHousehold(household)
  const who = unnamed()
  if (!who) return
  await namePlayer(who)
  changeSettings({ taught: [...settings.peek().taught, NAME_ASKED] })
}
