import { tileAt } from '../../board/board.ts'
import { modeOf } from '../../game/deal.ts'
import type { Timeline } from '../../game/timeline.ts'
import { resolveWave } from '../../rules/match/wave.ts'
import type { State } from '../../rules/mode.ts'
import { type Swap, cellsOf, moveName } from '../../rules/move.ts'
import { type Choice, type Progress, type Verdict, gradeOf } from '../verdict.ts'
import { type RatedSwap, rankSwaps, rateSwap } from './ranking.ts'
import { isMatchState } from './swap-rater.ts'

/** A match can be prepared by this many swaps in a row. */
const MAX_SET_UP = 3

/** A swap that matched nothing, and may yet turn out to be a set-up. */
interface Quiet {
  readonly index: number
  readonly tiles: readonly number[]
}

function choiceOf({ swap, sequel, worth, made }: RatedSwap): Choice {
  return { move: swap, sequel: sequel ? [sequel] : [], worth: Math.max(0, Math.round(worth)), made }
}

function compare(played: Choice, found: Choice): Verdict {
  const best = found.worth > played.worth ? found : played
  const loss = best.worth - played.worth
  // A few chances are worth many times a plain match. The root keeps the plain match from nearing 0.
  const accuracy = loss === 0 ? 1 : Math.sqrt(played.worth / best.worth)
  return { played, best, loss, accuracy, grade: gradeOf(loss, accuracy), exact: false }
}

function tilesOf({ board }: State, swap: Swap): number[] {
  return cellsOf(swap).flatMap((cell) => tileAt(board, cell)?.id ?? [])
}

function matchedTiles(state: State): number[] {
  if (!isMatchState(state)) return []
  const { board, swapped, pairs } = state
  const wave = resolveWave(board, { swapped, pairs, nextId: 0, makesSpecials: false })
  return wave?.cleared.filter(({ delay }) => delay === 0).map(({ tile }) => tile.id) ?? []
}

/** A set-up shares the accuracy of the swap that completed it, and loses nothing by itself. */
function asSetUp({ played }: Verdict, completion: Verdict): Verdict {
  const choice = { ...completion.played, move: played.move, sequel: [completion.played.move] }
  return { ...completion, played: choice, best: choice, loss: 0, grade: 'set-up' }
}

/** Judges each swap by the board that the player saw, never by the refill that followed. */
export function reviewSwaps(timeline: Timeline, onProgress: Progress): Verdict[] {
  const { deal, moves } = timeline.replay
  const verdicts: Verdict[] = []
  let quiet: Quiet[] = []
  for (const [index, { at, move }] of moves.entries()) {
    const state = timeline.stateBefore(index)
    const after = modeOf(deal).play(state, move, at)
    const alone = move.kind === 'swap' && rateSwap(deal, state, move, at)
    if (!alone || !after.ok) throw new RangeError(`move ${index + 1} is refused`)
    const ranked = rankSwaps(deal, state, at)
    const names = [moveName(move), moveName({ kind: 'swap', from: move.to, to: move.from })]
    const begun = ranked.find(({ swap, sequel }) => sequel && names.includes(moveName(swap)))
    const verdict = compare(choiceOf(begun ?? alone), choiceOf(ranked[0] ?? alone))
    verdicts.push(verdict)

    const pending = new Set(matchedTiles(state))
    const matched = matchedTiles(after.value.state).filter((id) => !pending.has(id))
    if (matched.length === 0) {
      quiet = [...quiet, { index, tiles: tilesOf(state, move) }].slice(-MAX_SET_UP)
    } else {
      for (const earlier of quiet) {
        const first = verdicts[earlier.index]
        if (first && earlier.tiles.some((id) => matched.includes(id)))
          verdicts[earlier.index] = asSetUp(first, verdict)
      }
      quiet = []
    }
    onProgress((index + 1) / moves.length)
  }
  return verdicts
}
