import { type Result, fail, ok } from '../base/result.ts'
import { type Work, atOnce } from '../base/work.ts'
import { type Special, countTiles } from '../board/board.ts'
import { hasName } from '../board/cell.ts'
import type { GameEvent, Pair } from '../rules/events.ts'
import { isWon } from '../rules/goals.ts'
import { type BySide, leadOf } from '../rules/sides.ts'
import type { Mode, State, Step } from '../rules/mode.ts'
import { type TimedMove, cellsOf, isMove, moveName } from '../rules/move.ts'
import { starsOfWin } from '../rules/stars.ts'
import { type Deal, checkDeal, modeOf, startDeal } from './deal.ts'
import type { Problem } from './problem.ts'

export const MAX_MOVES = 200_000
export const MAX_REPLAY_MEGABYTES = 16
export const MAX_REPLAY_BYTES = MAX_REPLAY_MEGABYTES * 2 ** 20

/** A whole game. Its score is not part of it: that follows from the moves. */
export interface Replay {
  readonly deal: Deal
  readonly moves: readonly TimedMove[]
  /** The game time at which it ended, or was saved. */
  readonly end: number
}

/** With those of a game's earlier stretches, which its replay no longer holds. */
export function movesMade({ deal, moves }: Replay): number {
  return (deal.carried?.moves ?? 0) + moves.length
}

/** Of a move limit, after so many moves. Unlike `movesLeft`, a win's closing burst uses none up. */
export function spareMoves(game: Pick<Deal, 'options'> & { readonly moves: number }): number {
  return (game.options.moves ?? 0) - game.moves
}

/** What playing a replay through shows. */
export interface Outcome {
  readonly score: number
  /** The largest combo; in Collapse, the largest group. */
  readonly largest: number
  /** Tiles on the board at the end. */
  readonly left: number
  /** It ran to its own end, rather than to End game. */
  readonly complete: boolean
  /** The most tiles cleared by one wave. */
  readonly largestWave: number
  readonly made: Readonly<Record<Special, number>>
  /** Each kind of pair that was swapped, once. */
  readonly pairs: readonly Pair[]
  /** Only for a deal with goals: whether all were met. */
  readonly won?: boolean
  /** Only for a level: from 0, for a loss, to 3. */
  readonly stars?: number
  /** Only for a game with stages: the one that it reached. */
  readonly stage?: number
  /** Only for a duel: each side's, with any head start. `score` is then what both have made. */
  readonly scores?: BySide<number>
  /** Likewise: the furthest that each side was behind. */
  readonly trailed?: BySide<number>
}

/** Hears of each step. `played` moves have been made; `byMove` if the last of them made this step. */
export type Watcher = (step: Step, played: number, byMove: boolean) => void

/** Ticks while something is due at or before `time`: a tick wins a tie with a move. */
export function advance(mode: Mode, from: State, time: number): Step {
  let state = from
  const events: GameEvent[] = []
  while (state.due !== null && state.due <= time) {
    const step = mode.tick(state)
    state = step.state
    events.push(...step.events)
  }
  return { state, events }
}

/** Unlike `Array.isArray`, it leaves the type of the items alone. */
const isList = (value: unknown): boolean => Array.isArray(value)

/** Plays a replay from its deal to its end, and gives the last state or the first fault in it. */
export function playThrough(replay: Replay, watch?: Watcher): Result<State, Problem> {
  return atOnce(playingThrough(replay, watch))
}

function* playingThrough(replay: Replay, watch?: Watcher): Work<Result<State, Problem>> {
  const { deal, moves, end } = replay
  if (!deal) return fail({ cause: 'bad-field', field: 'deal' })
  if (!isList(moves)) return fail({ cause: 'bad-field', field: 'moves' })
  const problem = checkDeal(deal)
  if (problem) return fail(problem)
  if (moves.length > MAX_MOVES) return fail({ cause: 'too-many-moves', limit: MAX_MOVES })
  if (!Number.isSafeInteger(end) || end < 0) return fail({ cause: 'bad-field', field: 'end' })

  const mode = modeOf(deal)
  const take = (step: Step, played: number, byMove: boolean): State => {
    watch?.(step, played, byMove)
    return step.state
  }
  let state = take(startDeal(deal), 0, false)
  let time = 0
  for (const [index, timed] of moves.entries()) {
    const number = index + 1
    if (!isMove(timed?.move)) return fail({ cause: 'unreadable-move', number })
    const { at, move } = timed
    if (!Number.isInteger(at) || at < time || at > end)
      return fail({ cause: 'move-out-of-order', number })
    time = at
    state = take(advance(mode, state, at), index, false)
    const played = state.over ? fail('over') : mode.play(state, move, at)
    if (!played.ok) {
      if (!cellsOf(move).every(hasName)) return fail({ cause: 'unreadable-move', number })
      return fail({ cause: 'illegal-move', number, move: moveName(move), refusal: played.error })
    }
    state = take(played.value, number, true)
    yield number / moves.length
  }
  return ok(take(advance(mode, state, end), moves.length, false))
}

export function checkReplay(replay: Replay): Result<Outcome, Problem> {
  return atOnce(checkingReplay(replay))
}

export function* checkingReplay(replay: Replay): Work<Result<Outcome, Problem>> {
  const made = { line: 0, bomb: 0, wild: 0 }
  const pairs = new Set<Pair>()
  let largestWave = 0
  let trailed: BySide<number> = [0, 0]
  const played = yield* playingThrough(replay, ({ events, state }) => {
    if (state.duel) {
      const lead = leadOf(0, state.duel.scores)
      trailed = [Math.max(trailed[0], -lead), Math.max(trailed[1], lead)]
    }
    for (const event of events) {
      if (event.kind !== 'wave') continue
      largestWave = Math.max(largestWave, event.cleared.length)
      for (const { tile } of event.made) if (tile.special) made[tile.special]++
      for (const pair of event.pairs) pairs.add(pair)
    }
  })
  if (!played.ok) return played
  const { score, largest, board, over, goals, stage, duel } = played.value
  const left = countTiles(board)
  const won = isWon({ goals })
  const { level, options } = replay.deal
  const spare = spareMoves({ options, moves: replay.moves.length })
  return ok({
    score,
    largest,
    left,
    complete: over,
    largestWave,
    made,
    pairs: [...pairs],
    ...(goals && { won }),
    ...(level && { stars: won ? starsOfWin(level.stars, { score, spare }) : 0 }),
    ...(stage && { stage: stage.number }),
    ...(duel && { scores: duel.scores, trailed }),
  })
}
