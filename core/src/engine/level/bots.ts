import { Rng, seedFromText } from '../../base/rng.ts'
import { type Work, atOnce } from '../../base/work.ts'
import { type Deal, modeOf, startDeal } from '../../game/deal.ts'
import { type Replay, advance } from '../../game/replay.ts'
import { isDecided, isWon } from '../../rules/goals.ts'
import type { State } from '../../rules/mode.ts'
import type { Swap, TimedMove } from '../../rules/move.ts'
import { decodeSwap } from '../look-ahead/codes.ts'
import { aimsAtFirstSight } from './aims.ts'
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

export type LevelPlayer = (view: LevelView) => Swap | undefined

/** A bot has dice of its own, which tell it nothing of the gems to come. */
export function levelPlayer({ seed }: Deal, bot: LevelBot): LevelPlayer {
  const dice = new Rng(seedFromText(`${bot} ${seed}`))
  const ahead = levelLookAhead()
  const firstWaves = new FirstWaves(ahead)
  return (view) => {
    if (bot === 'engine') return new LevelRater(view, ahead).rank(PLAYED_OUT)[0]?.swap
    ahead.load(view.board)
    const seen = firstWaves.weigh(aimsAtFirstSight(view.goals ?? []))
    const most = bot === 'casual' ? Math.max(...seen.map(({ gain }) => gain)) : -Infinity
    const liked = seen.filter(({ gain }) => gain >= most - SAME)
    return liked.length > 0 ? decodeSwap(dice.pick(liked).swap) : undefined
  }
}

/** Plays until the level is won or lost, and on to the end of its last chain unless `brief`. */
export function* playingLevel(
  deal: Deal,
  bot: LevelBot,
  brief: boolean,
): Work<{ replay: Replay; state: State }> {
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
    while (state.due !== null && !(brief && isWon(state))) {
      end = state.due
      state = advance(mode, state, end).state
      yield moves.length / (deal.options.moves ?? Infinity)
    }
  }
  return { replay: { deal, moves, end }, state }
}

/** A bot's whole game. It uses no clock, so a deal always gives the same one. */
export function playLevel(deal: Deal, bot: LevelBot): Replay {
  return atOnce(playingLevel(deal, bot, false)).replay
}

/** How many moves the bot takes to win; `null` if it loses. It spares itself the closing burst. */
export function movesToWin(deal: Deal, bot: LevelBot): number | null {
  const { replay, state } = atOnce(playingLevel(deal, bot, true))
  return isWon(state) ? replay.moves.length : null
}
