import type { Deal } from 'gemfall-core/internal/game'
import type { ModeId, Options } from 'gemfall-core/internal/rules'
import { whileBusy } from '../input/busy.ts'
import { chooseBot, warmUp } from '../medals/bot-dialogs.tsx'
import { bridge } from '../state/bridge.ts'
import { t } from '../text/text.ts'
import { randomDeal, startGame } from './start-game.ts'

function race(deal: Deal, help: string, random: boolean): Promise<void> {
  return whileBusy(async () => {
    const bot = await chooseBot(deal, help)
    const rival = bot && (await warmUp(deal, bot))
    if (rival) await startGame({ deal, random, rival })
  })
}

/** Asks which bot, and starts a race against it on this deal. */
export function offerRace(deal: Deal): Promise<void> {
  return whileBusy(async () => {
    const seen = await bridge.call('hasSeen', deal)
    await race(deal, t().medals.raceHelp[seen ? 'seen' : 'given'], false)
  })
}

/** The same on a new random deal. Restart then deals another, and the bot stays. */
export function offerFreshRace(mode: ModeId, options?: Options): Promise<void> {
  return race(randomDeal(mode, options), t().medals.raceHelp.fresh, true)
}
