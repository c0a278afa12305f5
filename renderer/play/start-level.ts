// Starting a level that is given whole, rather than by its place in the journey.
import { type LevelDraft, levelDeal } from 'gemfall-core/internal/formats'
import type { Deal } from 'gemfall-core/internal/game'
import { whileBusy } from '../input/busy.ts'
import { whoPlays } from '../players/who-plays.ts'
import { bridge } from '../state/bridge.ts'
import { noteStoredChange } from '../state/stored.ts'
import { t } from '../text/text.ts'
import { toast } from '../ui/toasts.tsx'
import { withStars } from '../workshop/making.tsx'
import { randomSeed } from './random-seed.ts'
import { offerGame } from './show-game.ts'
import { dealGame, startGame } from './start-game.ts'

function onNewDeal(draft: LevelDraft, start: (deal: Deal) => Promise<void>): Promise<void> {
  return whileBusy(async () => {
    const file = (await whoPlays()) && (await withStars(draft))
    if (file) await start(levelDeal(file, randomSeed()))
  })
}

/** Its card, and then a try. It must have no mistakes. */
export function playLevel(draft: LevelDraft): Promise<void> {
  return onNewDeal(draft, offerGame)
}

/** The editor's Play: a try at once, which leads back to the editor. It must have no mistakes. */
export function tryOutLevel(draft: LevelDraft): Promise<void> {
  return onNewDeal(draft, (deal) => dealGame({ deal, trial: true }))
}

/** A try with no card, for a player who has just seen it. */
export function startLevel(draft: LevelDraft): Promise<void> {
  return onNewDeal(draft, (deal) => startGame({ deal }))
}

/** A level from a code or a file is kept for whoever plays, whether or not they play it now. */
export function receiveLevel(draft: LevelDraft): Promise<void> {
  return whileBusy(async () => {
    if (!(await whoPlays())) return
    const kept = await bridge.call('keepSentLevel', draft)
    noteStoredChange()
    toast(t().workshop.received)
    await playLevel(kept.draft)
  })
}
