import { type Board, type Special, tileAt } from '../../board/board.ts'
import { cellAt } from '../../board/cell.ts'
import { fall } from '../../board/gravity.ts'
import type { MatchRules, MatchState } from '../../rules/match/state.ts'
import { onwardSteps } from '../../rules/match/swaps.ts'
import { MAX_COMBO, type Wave, resolveWave } from '../../rules/match/wave.ts'
import { LUCK, PAIR_SHARE, SPECIAL_WORTH } from './weights.ts'

/** All that a player can see of a state. The generator is not part of it. */
export type SwapPosition = Pick<
  MatchState,
  'options' | 'board' | 'colours' | 'chain' | 'swapped' | 'pairs'
>

/** What a position comes to if nobody touches it, in tiles at a combo of 1. */
export interface Outlook {
  /** Scored by the tiles in sight. */
  readonly sure: number
  /** That, with what the refill adds on average and what the specials left standing will bring. */
  readonly worth: number
  /** The part of `worth` that is for two specials left side by side. */
  readonly sideBySide: number
  readonly waves: readonly Wave[]
  readonly made: readonly Special[]
}

function specialsWorth(rules: MatchRules, board: Board): { worth: number; sideBySide: number } {
  let worth = 0
  let bestPair = 0
  for (let index = 0; index < board.tiles.length; index++) {
    const special = board.tiles[index]?.special
    if (!special) continue
    worth += SPECIAL_WORTH[special]
    const { col, row } = cellAt(board, index)
    for (const [across, up] of onwardSteps(rules.freeSwaps)) {
      const other = tileAt(board, { col: col + across, row: row + up })?.special
      if (other) bestPair = Math.max(bestPair, SPECIAL_WORTH[special] + SPECIAL_WORTH[other])
    }
  }
  const sideBySide = PAIR_SHARE * bestPair
  return { worth: worth + sideBySide, sideBySide }
}

/** Plays the chain out by the real rules, with blanks where new tiles would come. */
export function foresee(rules: MatchRules, position: SwapPosition): Outlook {
  const makesSpecials = position.options.specials === true
  let { board, chain, swapped, pairs } = position
  let sure = 0
  let blanks = 0
  const made: Special[] = []
  const waves: Wave[] = []
  for (;;) {
    const wave = resolveWave(board, { swapped, pairs, makesSpecials, nextId: 0 })
    if (!wave) break
    waves.push(wave)
    sure += wave.cleared.length * Math.min(++chain, MAX_COMBO)
    blanks += wave.cleared.length - wave.made.length
    for (const { tile } of wave.made) if (tile.special) made.push(tile.special)
    board = fall(wave.board).board
    swapped = []
    pairs = []
  }
  // A new tile completes a run when it meets two of its colour: a chance of 1 in colours².
  const luck = (LUCK * blanks * Math.min(chain + 1, MAX_COMBO)) / position.colours ** 2
  const { worth, sideBySide } = specialsWorth(rules, board)
  return { sure, worth: sure + luck + worth, sideBySide, waves, made }
}
