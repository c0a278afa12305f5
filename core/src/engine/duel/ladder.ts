// The duel's bots. Each is a way of looking ahead, and a taste.
import { Rng, seedFromText } from '../../base/rng.ts'
import { boardToRows } from '../../board/rows.ts'
import type { Deal } from '../../game/deal.ts'
import type { Replay } from '../../game/replay.ts'
import { Session } from '../../game/session.ts'
import type { DuelBot } from '../../game/versus.ts'
import { type BySide, duelOf, swapsInTurn } from '../../rules/sides.ts'
import type { Swap } from '../../rules/move.ts'
import { DuelSearch } from './search.ts'
import { type DuelView, viewOf } from './view.ts'

/** Between a still board and the next swap, in a replay that bots made. */
const PAUSE_MS = 1000

type Style = (view: DuelView, rng: Rng) => Swap | undefined

const look = (view: DuelView, depth: number): DuelSearch =>
  new DuelSearch(view, { depth, width: 8, trust: 1, spite: 1 })
const sloppy =
  (among: number): Style =>
  (view, rng) =>
    rng.pick(look(view, 1).weighAll().slice(0, among)).move
const beyondTurn =
  (replies: number): Style =>
  (view) =>
    look(view, swapsInTurn(view.swapsLeft) + replies).best()?.move

const STYLES: Readonly<Record<DuelBot, Style>> = {
  1: sloppy(Infinity),
  2: sloppy(6),
  3: sloppy(3),
  4: sloppy(1),
  5: beyondTurn(0),
  6: beyondTurn(1),
  7: beyondTurn(2),
  8: beyondTurn(3),
  greedy: sloppy(1),
}

/** Its whims come from the view too, so the same view always gets the same swap. */
export function duelSwap(bot: DuelBot, view: DuelView): Swap {
  const whim = new Rng(seedFromText([boardToRows(view.board), view.swapsLeft].join()))
  const swap = STYLES[bot](view, whim)
  if (!swap) throw new RangeError('there is no swap to make')
  return swap
}

/** The first bot opens. */
export function playDuel(deal: Deal, bots: BySide<DuelBot>): Replay {
  const session = new Session(deal)
  while (!session.state.over) {
    session.advance(session.time + PAUSE_MS)
    const played = session.play(duelSwap(bots[duelOf(session.state).mover], viewOf(session.state)))
    if (!played.ok) throw new RangeError(`a bot's swap is refused: ${played.error}`)
    session.settle()
  }
  return session.replay()
}
