import type { Deal, Game, SharedGame } from 'gemfall-core/internal/game'
import { whileBusy } from '../input/busy.ts'
import { whoPlays } from '../players/who-plays.ts'
import { bridge } from '../state/bridge.ts'
import { playerId, players } from '../state/players.ts'
import { go } from '../state/routes.ts'
import { unpack } from '../state/unpack.ts'
import { t } from '../text/text.ts'
import { showFailure } from '../ui/dialogs.tsx'
import type { StoredGames } from './kinds/kind.ts'
import { lightKindOf } from './kinds/light.ts'
import { continueGame, mayShow, startGame } from './start-game.ts'

export async function openStored(id: string): Promise<Game | null> {
  const loaded = await bridge.call('openGame', id)
  if (loaded && !loaded.ok) await showFailure(loaded.error)
  return loaded?.ok ? unpack(loaded.value) : null
}

/** Watching shows the deal, so a later game on it is assisted. Gives whether the player goes on. */
async function mayWatch({ replay: { deal } }: SharedGame): Promise<boolean> {
  if (players.peek().length > 0 && !(await whoPlays())) return false
  if (!(await mayShow(deal, t().common.watch))) return false
  await bridge.call('beginGame', deal)
  return true
}

/** Opens anyone's game from the history. The viewer starts at `move`. */
export function showStoredGame(
  id: string,
  screen: 'viewer' | 'review' = 'viewer',
  move?: number,
): Promise<void> {
  return whileBusy(async () => {
    const game = await openStored(id)
    if (game && (game.owner === playerId.peek() || (await mayWatch(game))))
      go(screen, { game, own: true, move })
  })
}

export async function showSharedGame(game: SharedGame): Promise<void> {
  if (await mayWatch(game)) go('viewer', { game, own: false })
}

export function raceStoredGame(id: string): Promise<void> {
  return whileBusy(async () => {
    const rival = await openStored(id)
    if (rival) await startGame({ deal: rival.replay.deal, rival })
  })
}

export const storedGames: StoredGames = { watch: showStoredGame, race: raceStoredGame }

/** Starts a game after whatever its kind shows first, such as a level's card. */
export function offerGame(deal: Deal): Promise<void> {
  return whileBusy(async () => {
    const kind = lightKindOf(deal)
    const chosen = kind.introduce ? await kind.introduce(deal, storedGames) : deal
    if (chosen) await ('replay' in chosen ? continueGame(chosen) : startGame({ deal: chosen }))
  })
}
