import {
  type Deal,
  type Game,
  type Seat,
  isAgainst,
  isPlayer,
  isSeeded,
  sameBoardKey,
  seatsOf,
  sideOf,
  wasPlayed,
} from 'gemfall-core/internal/game'
import { duelsAgainst, headStartFor, nextSide } from 'gemfall-core/internal/progress'
import { type Side, leadOf, otherSide } from 'gemfall-core/internal/rules'
import type { SavedGame } from '../../electron/shared/contract.ts'
import { describeGivingUp, describeWaiting } from '../duel/describe.ts'
import { whileBusy } from '../input/busy.ts'
import { whoPlays } from '../players/who-plays.ts'
import { bridge } from '../state/bridge.ts'
import { playerId, players } from '../state/players.ts'
import { go } from '../state/routes.ts'
import { t } from '../text/text.ts'
import { ask } from '../ui/dialogs.tsx'
import { abandon, continueGame, dealGame, mayShow, randomDeal } from './start-game.ts'

export interface DuelRequest {
  readonly against: Seat
  /** The player's points to start with or, below zero, the other side's. */
  readonly headStart?: number
  readonly deal?: Deal | undefined
  /** The player's. Without it, they take turns to open. */
  readonly side?: Side
}

/** A replay's head start was its own players', but a position's scores are part of the position. */
function withHeadStart(deal: Deal, side: Side, points: number): Deal {
  const { headStart: given, ...even } = deal
  const headStart = headStartFor(side, points) ?? (isSeeded(deal) ? undefined : given)
  return { ...even, ...(headStart && { headStart }) }
}

/** Only the wish for another deal raises the question. */
async function choiceOver(waiting: SavedGame, deal?: Deal): Promise<'continue' | 'new' | null> {
  const { game } = waiting
  if (!wasPlayed(game)) return 'new'
  if (!deal || sameBoardKey(deal) === sameBoardKey(game.replay.deal)) return 'continue'
  const { ladder, menu, players: words, common } = t()
  const player = playerId.peek()
  return ask({
    title: ladder.waits,
    text: `${describeWaiting(waiting, player)}. ${ladder.inTheWay} ${describeGivingUp(game, player)}`,
    choices: [
      [menu.continue, 'continue'],
      [words.giveUp, 'new'],
      [common.cancel, null],
    ],
  })
}

/** A duel that waits against the same opponent goes on instead, unless it is given up. */
export function startDuel({ against, headStart = 0, deal, side }: DuelRequest): Promise<void> {
  return whileBusy(async () => {
    if (!(await whoPlays())) return
    const waiting = (await bridge.call('savedGames')).find(({ game }) => isAgainst(game, against))
    const choice = waiting ? await choiceOver(waiting, deal) : 'new'
    if (waiting && choice === 'continue') return continueGame(waiting.game)
    if (choice === null) return
    if (deal && !(await mayShow(deal, t().share.play, ({ id }) => id !== waiting?.game.id))) return
    if (waiting) await abandon(waiting.game)
    const own = side ?? nextSide(duelsAgainst(await bridge.call('duels'), against))
    await dealGame({
      deal: withHeadStart(deal ?? randomDeal('duel'), own, headStart),
      random: !deal,
      versus: { side: own, against },
    })
  })
}

/** Since their duel, a person may have been removed, or merged with the one who is playing. */
function canPlay(seat: Seat): boolean {
  return (
    'bot' in seat || players.peek().some(({ id }) => id !== playerId.peek() && isPlayer(seat, id))
  )
}

/** A new deal, with the same head start for the same person. The other side opens. */
export async function rematch(game: Game): Promise<void> {
  const side = sideOf(game, playerId.peek())
  const against = seatsOf(game)[otherSide(side)]
  if (!canPlay(against)) return go('duel', {})
  const { deal } = game.replay
  const headStart = isSeeded(deal) ? leadOf(side, deal.headStart ?? [0, 0]) : 0
  await startDuel({ against, headStart, side: otherSide(side) })
}
