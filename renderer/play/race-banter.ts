import type { ReadonlySignal } from '@preact/signals'
import type { Medal } from 'gemfall-core/internal/engine'
import type { Lead } from 'gemfall-core/internal/game'
import type { State } from 'gemfall-core/internal/rules'
import type { Mood } from '../medals/bot-face.tsx'
import { type RaceMoment, raceLines } from '../medals/lines.ts'
import { moodOf } from '../medals/rival-name.tsx'
import type { Ghost } from './ghost.ts'
import { type Reaction, Reactions } from './reactions.ts'
import type { Round } from './round.ts'

/** So a minute's Blitz has five lines at most. */
const QUIET_MS = 13_000
/** What is left when the end is near: of a clock, of a move limit, or of a board that empties. */
const CLOSING = { seconds: 20, moves: 3, share: 0.25 }
/** The last seconds are the player's own. */
const SILENT_SECONDS = 5

type Occasion = Exclude<RaceMoment, 'win' | 'loss' | 'draw'>
type Raced = Pick<Round, 'session' | 'time' | 'secondsLeft' | 'listen'>

const MOODS: Readonly<Record<Occasion, Mood>> = {
  greeting: 'pleased',
  leads: 'pleased',
  trails: 'worried',
  yourFeat: 'amazed',
  ownFeat: 'pleased',
  closing: 'keen',
}

function isClosing({ movesLeft, board }: State, secondsLeft: number | null): boolean {
  if (secondsLeft !== null) return secondsLeft <= CLOSING.seconds
  if (typeof movesLeft === 'number') return movesLeft <= CLOSING.moves
  return board.tiles.filter(Boolean).length <= CLOSING.share * board.tiles.length
}

/** `null` while it is too close to call. */
function standingIn({ side, by, points, theirs }: Lead): 'leads' | 'trails' | null {
  if (by === 'points' && moodOf(theirs, theirs + points, false) === 'calm') return null
  return side === 'ahead' ? 'trails' : 'leads'
}

/** How a medal's bot takes what happens in a race. It says no line twice. */
export class RaceBanter {
  readonly shown: ReadonlySignal<Reaction<Mood> | null>
  readonly #reactions: Reactions<Mood>
  readonly #bot: Medal
  readonly #round: Raced
  readonly #said = new Map<Occasion, number>()

  /** From a combo of `great`, a move is a feat. */
  constructor(bot: Medal, round: Raced, ghost: Ghost, great: number) {
    this.#bot = bot
    this.#round = round
    let [own, theirs] = [round.session.state, ghost.state.peek()]
    let standing = standingIn(ghost.lead.peek())
    const isFeat = (before: State, after: State): boolean =>
      after.score > before.score && after.combo >= great
    const watch = (): null => {
      const [ownNow, theirsNow] = [round.session.state, ghost.state.peek()]
      const standingNow = standingIn(ghost.lead.peek()) ?? standing
      const overtaken = standing && standingNow !== standing && standingNow
      this.#consider(
        overtaken ||
          (isFeat(own, ownNow) ? 'yourFeat' : isFeat(theirs, theirsNow) ? 'ownFeat' : null),
      )
      own = ownNow
      theirs = theirsNow
      standing = standingNow
      return null
    }
    // Before the reactions listen, so that they ask for the frame that ends what this one starts.
    round.listen({ events: watch, frame: watch })
    this.#reactions = new Reactions(round, QUIET_MS)
    this.shown = this.#reactions.shown
    if (round.session.moveCount === 0 && round.time <= 0) this.#react('greeting')
  }

  #consider(happened: Occasion | null): void {
    const { session, secondsLeft, time } = this.#round
    const left = secondsLeft.peek()
    if (session.state.over) return this.#reactions.hush()
    // A line is left up to be read, and a face does not flicker.
    if (this.shown.peek() || (left ?? Infinity) <= SILENT_SECONDS) return
    const closing =
      !this.#said.has('closing') && this.#reactions.maySpeak(time) && isClosing(session.state, left)
    const occasion = closing ? 'closing' : happened
    if (occasion) this.#react(occasion)
  }

  #react(occasion: Occasion): void {
    const { session, time } = this.#round
    this.#reactions.react(MOODS[occasion], Math.max(0, time), () => {
      const lines = raceLines(this.#bot, occasion)
      const count = this.#said.get(occasion) ?? 0
      this.#said.set(occasion, count + 1)
      return count < lines.length
        ? (lines.at((session.deal.seed + count) % lines.length) ?? '')
        : ''
    })
  }
}
