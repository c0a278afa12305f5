import { type Remark, remarkOn } from 'gemfall-core/internal/engine'
import { type Seat, type Timeline, seatName } from 'gemfall-core/internal/game'
import { type BySide, SIDES } from 'gemfall-core/internal/rules'
import { botLine } from '../../../duel/lines.ts'
import type { Mood } from '../../../duel/seat-face.tsx'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { Reactions } from '../../reactions.ts'
import type { Round } from '../../round.ts'
import { isBot } from './sides.ts'

/** So many swaps pass between two lines. */
const QUIET_SWAPS = 5

type Occasion = Remark | 'greeting'

const MOODS: Readonly<Record<Occasion, Mood>> = {
  greeting: 'calm',
  goodMove: 'pleased',
  yourBlunder: 'pleased',
  yourGoodMove: 'dismayed',
  blunder: 'dismayed',
}

/** How the bot in a duel, if there is one, takes what happens. */
export class Banter extends Reactions<Mood> {
  readonly #round: Round
  readonly #seats: BySide<Seat>
  #lines = 0

  constructor(round: Round, seats: BySide<Seat>) {
    super(round, QUIET_SWAPS)
    this.#round = round
    this.#seats = seats
    if (round.session.moveCount === 0) this.#answer('greeting')
  }

  /** Given the game so far, after each swap's chain. */
  consider(timeline: Timeline): void {
    const side = SIDES.find((each) => isBot(this.#seats[each]))
    const remark = side === undefined ? null : remarkOn(timeline, side)
    if (remark) this.#answer(remark)
  }

  #answer(occasion: Occasion): void {
    const { session } = this.#round
    const seat = this.#seats.find(isBot)
    if (!seat) return
    const line = this.react(MOODS[occasion], session.moveCount, () =>
      botLine(seat.bot, occasion, session.deal.seed + this.#lines++),
    )
    if (line) announce(t().duel.says(seatName(seat), line))
  }
}
