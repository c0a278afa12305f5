import type { SharedGame } from 'gemfall-core/internal/game'
import { bridge } from '../state/bridge.ts'
import { go } from '../state/routes.ts'
import { unpack } from '../state/unpack.ts'
import { t } from '../text/text.ts'
import { showFailure } from '../ui/dialogs.tsx'
import { mayShow } from './start-game.ts'

/** Opens a game from the player's history. The viewer starts at `move`. */
export async function showOwnGame(
  id: string,
  screen: 'viewer' | 'review' = 'viewer',
  move?: number,
): Promise<void> {
  const loaded = await bridge.call('openGame', id)
  if (!loaded) return
  if (loaded.ok) go(screen, { game: await unpack(loaded.value), own: true, move })
  else await showFailure(loaded.error)
}

/** Watching shows the deal, so a later game on it is assisted. */
export async function showSharedGame(game: SharedGame): Promise<void> {
  if (!(await mayShow(game.replay.deal, t().common.watch))) return
  await bridge.call('beginGame', game.replay.deal)
  go('viewer', { game, own: false })
}
