import type { Special } from '../../board/board.ts'
import { MAX_COMBO } from '../../rules/match/wave.ts'
import { SPECIAL, fromOf, specialOf, specialsOf, toOf } from '../look-ahead/codes.ts'
import type { LookAhead } from '../look-ahead/look-ahead.ts'
import { onwardSteps } from '../look-ahead/swaps.ts'
import { type Trail, playWithTrail } from '../look-ahead/trail.ts'
import { LUCK, PAIR_SHARE, SPECIAL_WORTH } from './weights.ts'

/** What a position comes to if nobody touches it, in tiles at a combo of 1. */
export interface Outlook {
  /** Scored by the tiles in sight. */
  readonly sure: number
  /** That, with what the refill adds on average and what the specials left standing will bring. */
  readonly worth: number
  /** The part of `worth` that is for two specials left side by side. */
  readonly sideBySide: number
  readonly waves: number
  /** The cells that new gems will fill. */
  readonly blanks: number
  readonly firstCombo: number
  /** The two specials that its last swap joins, the dragged one first. */
  readonly pair: readonly Special[]
  readonly trail: Trail
}

function worthOf(tile: number): number {
  const special = specialOf(tile)
  return special ? SPECIAL_WORTH[special] : 0
}

/** The outlooks of one state. It reads only what a player can see, and never the generator. */
export class Outlooks {
  /** Between two questions it holds the state's own position. */
  readonly ahead: LookAhead
  readonly #colours: number
  #idle: Outlook | undefined

  /** The look-ahead has the position under depth 0. */
  constructor(ahead: LookAhead, colours: number) {
    this.ahead = ahead
    this.#colours = colours
  }

  /** With no swap made. */
  get idle(): Outlook {
    return (this.#idle ??= this.after())
  }

  /** The second swap comes once the board is still, so it starts a chain of its own. */
  afterSetUp(swap: number, sequel: number): Outlook {
    const { position } = this.ahead
    position.swap(swap)
    position.endChain()
    return this.after(sequel)
  }

  after(swap?: number): Outlook {
    const { ahead } = this
    const { position, tally } = ahead
    const { chain } = position
    const paired = swap !== undefined && position.isPair(swap)
    const pair = paired ? specialsOf([position.tile(fromOf(swap)), position.tile(toOf(swap))]) : []
    const trail = playWithTrail(ahead, swap)
    const { points: sure, waves } = tally
    const blanks = tally.cleared - trail.made.length
    // A new tile completes a run when it meets two of its colour: a chance of 1 in colours².
    const luck = (LUCK * blanks * Math.min(chain + waves + 1, MAX_COMBO)) / this.#colours ** 2
    let standing = 0
    let bestPair = 0
    for (let i = 0; i < position.places.length; i++) {
      const place = position.places.at(i)
      if ((position.tile(place) & SPECIAL) === 0) continue
      const own = worthOf(position.tile(place))
      standing += own
      for (const step of onwardSteps(ahead.rules.diagonals)) {
        const other = worthOf(position.tile(place + step))
        if (other > 0) bestPair = Math.max(bestPair, own + other)
      }
    }
    ahead.restore(0)
    const sideBySide = PAIR_SHARE * bestPair
    const worth = sure + luck + (standing + sideBySide)
    const firstCombo = Math.min(chain + 1, MAX_COMBO)
    return { sure, worth, sideBySide, waves, blanks, firstCombo, pair, trail }
  }
}
