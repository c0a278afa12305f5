// Most swaps are the same from either end. Here are the few that are not.
import { type Board, tileAt } from '../../board/board.ts'
import { indexOf, sameCell } from '../../board/cell.ts'
import { type Move, type Swap, sameMove } from '../move.ts'
import type { MatchState } from './state.ts'
import { swapTiles } from './swaps.ts'
import { resolveWave } from './wave.ts'

/** A state, or only its board if that is at rest and specials are made. */
export type Seen = Pick<MatchState, 'board'> &
  Partial<Pick<MatchState, 'options' | 'swapped' | 'pairs'>>

/** What goes where the moved gem lands: the centre of a pair's blast, or the special that is made. */
export interface OneWay {
  readonly swap: Swap
  readonly lands: 'blast' | 'special'
}

const isPair = (board: Board, { from, to }: Swap): boolean =>
  !!tileAt(board, from)?.special && !!tileAt(board, to)?.special

function leftBy({ board, options, swapped = [], pairs = [] }: Seen, swap: Swap): string {
  const [from, to] = [indexOf(board, swap.from), indexOf(board, swap.to)]
  const wave = resolveWave(swapTiles(board, swap), {
    swapped: [...swapped, from, to],
    pairs: isPair(board, swap) ? [...pairs, { from, to }] : pairs,
    makesSpecials: options?.specials !== false,
    nextId: 0,
  })
  return JSON.stringify(wave?.board ?? null)
}

/**
 * The swap of a line that would do something else from its other end, if there is one. It can only
 * be the last, since those before it are a set-up and clear nothing.
 */
export function oneWayIn(seen: Seen, line: readonly Move[]): OneWay | null {
  const setUp = line.filter((move) => move.kind === 'swap')
  const swap = setUp.pop()
  if (!swap) return null
  const board = setUp.reduce(swapTiles, seen.board)
  const now = setUp.length > 0 ? { board, options: seen.options } : seen
  if (leftBy(now, swap) === leftBy(now, { ...swap, from: swap.to, to: swap.from })) return null
  return { swap, lands: isPair(board, swap) ? 'blast' : 'special' }
}

/** `reversed` lines swap the same gems, but one of them from the wrong end. */
export function compareLines(
  seen: Seen,
  line: readonly Move[],
  other: readonly Move[],
): 'same' | 'reversed' | 'different' {
  const isAlike = (move: Move, place: number): boolean => {
    const twin = other[place]
    return !!twin && sameMove(move, twin)
  }
  if (line.length !== other.length || !line.every(isAlike)) return 'different'
  const [a, b] = [line.at(-1), other.at(-1)]
  const isTurned = a?.kind === 'swap' && b?.kind === 'swap' && !sameCell(a.to, b.to)
  return isTurned && oneWayIn(seen, line) ? 'reversed' : 'same'
}
