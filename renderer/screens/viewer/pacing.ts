import { type Replay, Session, type Timeline, countLeading } from 'gemfall-core/internal/game'
import type { Clock } from '../../play/round.ts'

/** The longest that a watcher waits for an untimed player. */
const MOST_WAIT_MS = 1400

/** A duel's swap is marked for this long before it is made, after a shorter look at the still board. */
export const SHOWN_MS = 900

/** Time is no part of a duel, so each swap can wait on a still board for as long as any other. */
export function withSwapsShown(replay: Replay): Replay {
  const session = new Session(replay.deal)
  for (const { move } of replay.moves) {
    session.settle()
    session.advance(session.time + MOST_WAIT_MS)
    session.play(move)
  }
  // A duel that was given up may have stopped in mid chain.
  const lastMove = session.time
  session.settle()
  const end = Math.min(session.time, lastMove + replay.end - (replay.moves.at(-1)?.at ?? 0))
  return { ...session.replay(), end }
}

/** Where watching skips ahead: at `watch`, the game time becomes `game`. */
interface Cut {
  readonly watch: number
  readonly game: number
}

/** A replay's clock, with the long waits of an untimed game cut out. */
export class Pacing implements Clock {
  readonly seconds = null
  readonly #cuts: Cut[] = [{ watch: 0, game: 0 }]

  constructor({ replay, lulls }: Timeline) {
    let skipped = 0
    for (const { from, to } of replay.deal.options.seconds === null ? lulls : []) {
      if (to - from <= MOST_WAIT_MS) continue
      skipped += to - from - MOST_WAIT_MS
      const game = to - MOST_WAIT_MS / 2
      this.#cuts.push({ watch: game - skipped, game })
    }
  }

  toGame(watch: number): number {
    const cut = this.#cuts[countLeading(this.#cuts, (each) => each.watch <= watch) - 1]
    return cut ? cut.game + watch - cut.watch : watch
  }

  toWatch(game: number): number {
    const next = countLeading(this.#cuts, (each) => each.game <= game)
    const cut = this.#cuts[next - 1]
    return Math.min(cut ? cut.watch + game - cut.game : game, this.#cuts[next]?.watch ?? Infinity)
  }
}
