// The duel's bots. Each is a way of looking ahead, and a taste.
import { Rng, seedFromText } from '../../base/rng.ts'
import { boardToRows } from '../../board/rows.ts'
import type { Deal } from '../../game/deal.ts'
import type { Replay } from '../../game/replay.ts'
import { Session } from '../../game/session.ts'
import type { DuelBot } from '../../game/versus.ts'
import { type BySide, duelOf, swapsInTurn } from '../../rules/sides.ts'
import type { Swap } from '../../rules/move.ts'
import { colourOf, decodeSwap } from '../look-ahead/codes.ts'
import { playWithTrail } from '../look-ahead/trail.ts'
import { DuelAhead } from './duel-ahead.ts'
import { DuelSearch, type Foresight } from './search.ts'
import { type DuelView, viewOf } from './view.ts'

/** Between a still board and the next swap, in a replay that bots made. */
const PAUSE_MS = 1000

/** Swaps played out, for one of the top bot's. Few positions need a tenth of it. */
const MOST_WORK = 100_000
const RED = 1

type Style = (view: DuelView, whim: Rng) => Swap | undefined

/** What one swap does, with no thought of the next. */
interface Option {
  readonly move: Swap
  readonly points: number
  readonly waves: number
  /** Those that its first wave clears. */
  readonly reds: number
  readonly makesSpecial: boolean
}

function optionsIn(view: DuelView): Option[] {
  const game = new DuelAhead().load(view)
  const { ahead } = game
  return game
    .swaps()
    .toArray()
    .map((swap) => {
      game.restore(0)
      const { clearedAtOnce, madeAtOnce } = playWithTrail(ahead, swap)
      const reds = clearedAtOnce.filter((tile) => colourOf(tile) === RED).length
      game.restore(0)
      const points = game.play(swap)
      return {
        move: decodeSwap(swap),
        points,
        waves: ahead.tally.waves,
        reds,
        makesSpecial: madeAtOnce > 0,
      }
    })
}

/** Highest first. */
const by = (options: readonly Option[], liking: (option: Option) => number): Option[] =>
  options.toSorted((a, b) => liking(b) - liking(a))
const richest = (options: readonly Option[]): Option[] => by(options, ({ points }) => points)

/** It looks at one swap at a time, in no order, and takes the first of those that it puts in front. */
const choosing =
  (prefer: (options: readonly Option[]) => readonly Option[]): Style =>
  (view, whim) =>
    prefer(whim.shuffled(optionsIn(view)))[0]?.move

/** To the end of its own turn, and so many swaps past it. */
function looking(view: DuelView, past: number, rest: Partial<Foresight> = {}): DuelSearch {
  const depth = swapsInTurn(view.swapsLeft) + past
  return new DuelSearch(view, { depth, width: Infinity, trust: 1, spite: 1, ...rest })
}

/** It begins its turn by making a special if it can, and plans the second swap round that. */
function fiery(view: DuelView): Swap | undefined {
  const options = swapsInTurn(view.swapsLeft) > 1 ? optionsIn(view) : []
  const lighting = options.flatMap(({ move, makesSpecial }) => (makesSpecial ? move : []))
  const search = looking(view, 0)
  return (search.bestWithin(Infinity, lighting) ?? search.best())?.move
}

/** The other side's turn counts nearly in full, and its own next turn by half. */
function farSighted(view: DuelView): Swap | undefined {
  const likely = looking(view, 2)
    .weighAll()
    .map(({ move }) => move)
  const found = looking(view, 4, { trust: 0.7, spite: 1.3 }).bestWithin(MOST_WORK, likely)
  return found?.move ?? likely[0]
}

const STYLES: Readonly<Record<DuelBot, Style>> = {
  1: choosing((options) => richest(options.slice(0, 2)).toReversed()),
  2: choosing((options) => by(options, ({ reds }) => reds)),
  3: choosing((options) =>
    richest(by(options, ({ move }) => -move.from.row - move.to.row).slice(0, 2)),
  ),
  4: choosing((options) => by(options.slice(0, 6), ({ waves }) => waves)),
  5: fiery,
  6: (view) => looking(view, 1, { spite: 5 }).best()?.move,
  7: (view) => looking(view, 2, { width: 3 }).best()?.move,
  8: farSighted,
  greedy: (view) => new DuelSearch(view, { depth: 1, width: 1, trust: 1, spite: 1 }).best()?.move,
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
