import { signal } from '@preact/signals'
import { type Remark, remarkOn } from 'gemfall-core/internal/engine'
import { type Seat, type Timeline, seatName } from 'gemfall-core/internal/game'
import { type BySide, SIDES } from 'gemfall-core/internal/rules'
import { botLine } from '../../../duel/lines.ts'
import type { Mood } from '../../../duel/seat-face.tsx'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import type { Round } from '../../round.ts'
import { isBot } from './sides.ts'

const SHOWN_MS = 4200
/** So many swaps pass between two lines. Its face answers every time. */
const QUIET_SWAPS = 5

type Occasion = Remark | 'greeting'

const MOODS: Readonly<Record<Occasion, Mood>> = {
  greeting: 'calm',
  goodMove: 'pleased',
  yourBlunder: 'pleased',
  yourGoodMove: 'dismayed',
  blunder: 'dismayed',
}

interface Reaction {
  readonly mood: Mood
  /** Empty if it says nothing. */
  readonly line: string
  /** Game time, so that a pause does not use it up. */
  readonly until: number
}

/** How the bot in a duel, if there is one, takes what happens. */
export class Banter {
  readonly shown = signal<Reaction | null>(null)
  readonly #round: Round
  readonly #seats: BySide<Seat>
  #spokeAt = -Infinity
  #lines = 0

  constructor(round: Round, seats: BySide<Seat>) {
    this.#round = round
    this.#seats = seats
    round.listen({
      frame: (time) => {
        if ((this.shown.peek()?.until ?? Infinity) <= time) this.hush()
        return this.shown.peek()?.until ?? null
      },
    })
    if (round.session.moveCount === 0) this.#react('greeting')
  }

  /** Given the game so far, after each swap's chain. */
  consider(timeline: Timeline): void {
    const side = SIDES.find((each) => isBot(this.#seats[each]))
    const remark = side === undefined ? null : remarkOn(timeline, side)
    if (remark) this.#react(remark)
  }

  hush(): void {
    this.shown.value = null
  }

  #react(occasion: Occasion): void {
    const { session, time } = this.#round
    const seat = this.#seats.find(isBot)
    if (!seat) return
    const speaks = session.moveCount >= this.#spokeAt + QUIET_SWAPS
    if (speaks) this.#spokeAt = session.moveCount
    const line = speaks ? botLine(seat.bot, occasion, session.deal.seed + this.#lines++) : ''
    this.shown.value = { mood: MOODS[occasion], line, until: Math.max(0, time) + SHOWN_MS }
    if (line) announce(t().duel.says(seatName(seat), line))
  }
}
