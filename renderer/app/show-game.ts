import type { SharedGame } from '../../core/src/game.ts'
import { bridge } from './bridge.ts'
import { showFailure } from './dialogs.tsx'
import { go } from './routes.ts'

/** Opens a game from the player's history. */
export async function showOwnGame(
  id: string,
  screen: 'viewer' | 'review' = 'viewer',
): Promise<void> {
  const loaded = await bridge.call('loadGame', id)
  if (loaded.ok) go(screen, { game: loaded.value, own: true })
  else await showFailure(loaded.error)
}

/** Watching shows the deal, so a later game on it is assisted. */
export async function showSharedGame(game: SharedGame): Promise<void> {
  await bridge.call('beginGame', game.replay.deal)
  go('viewer', { game, own: false })
}
