import { Rng, seedFromText } from '../../base/rng.ts'
import { type Deal, modeOf, startDeal } from '../../game/deal.ts'
import { type Replay, advance } from '../../game/replay.ts'
import { isDecided } from '../../rules/goals.ts'
import type { State } from '../../rules/mode.ts'
import type { Swap, TimedMove } from '../../rules/move.ts'
import { decodeSwap, encodeSwap } from '../look-ahead/codes.ts'
import type { LookAhead } from '../look-ahead/look-ahead.ts'
import { type Aims, aimsAtFirstSight } from './aims.ts'
import { FirstWaves } from './first-waves.ts'
import { LevelRater, type LevelView, levelLookAhead } from './swap-rater.ts'

export const LEVEL_BOTS = ['random', 'casual', 'engine'] as const
export type LevelBot = (typeof LEVEL_BOTS)[number]

/** The engine plays out this many of the swaps that look best. */
const PLAYED_OUT = 12
/** Sums of the same worths in another order differ by less. */
const SAME = 1e-9
/** Between the board coming to rest and a bot's move, so that its replay can be followed. */
const PAUSE_MS = 500

/** Gives a swap for the position that the look-ahead has loaded, and leaves that as it was. */
type Chooser = (view: LevelView) => number | undefined

/** A bot has dice of its own, which tell it nothing of the gems to come. */
export function levelChooser({ seed }: Deal, bot: LevelBot, ahead: LookAhead): Chooser {
  const dice = new Rng(seedFromText(`${bot} ${seed}`))
  const firstWaves = new FirstWaves(ahead)
  let known: { readonly met: number; readonly aims: Aims } | undefined
  return (view) => {
    if (bot === 'engine') {
      const [best] = new LevelRater(view, ahead).rank(PLAYED_OUT)
      return best && encodeSwap(best.swap)
    }
    const { goals = [] } = view
    const met = goals.reduce((bits, { done, count }) => 2 * bits + Number(done >= count), 0)
    // They change only when a goal is met, or moss undoes one.
    if (known?.met !== met) known = { met, aims: aimsAtFirstSight(goals) }
    const seen = firstWaves.weigh(known.aims)
    const most = bot === 'casual' ? Math.max(...seen.map(({ gain }) => gain)) : -Infinity
    const liked = seen.filter(({ gain }) => gain >= most - SAME)
    return liked.length > 0 ? dice.pick(liked).swap : undefined
  }
}

export function levelPlayer(deal: Deal, bot: LevelBot): (state: State) => Swap | undefined {
  const ahead = levelLookAhead()
  const choose = levelChooser(deal, bot, ahead)
  return (state) => {
    ahead.load(state.board)
    const swap = choose(state)
    return swap === undefined ? undefined : decodeSwap(swap)
  }
}

/** A bot's whole game, by the rules. It uses no clock, so a deal always gives the same one. */
export function playLevel(deal: Deal, bot: LevelBot): Replay {
  const mode = modeOf(deal)
  const player = levelPlayer(deal, bot)
  const moves: TimedMove[] = []
  let { state } = startDeal(deal)
  let end = 0
  while (!state.over && !isDecided(state)) {
    const move = player(state)
    const at = end + PAUSE_MS
    const played = move && mode.play(state, move, at)
    if (!move || !played?.ok) throw new RangeError(`${bot} found no move that stands`)
    moves.push({ at, move })
    state = played.value.state
    while (state.due !== null) {
      end = state.due
      state = advance(mode, state, end).state
    }
  }
  return { deal, moves, end }
}
