import { type Cell, cellName, parseCell, sameCell } from '../board/cell.ts'

export interface Swap {
  readonly kind: 'swap'
  readonly from: Cell
  readonly to: Cell
}

export interface GroupPick {
  readonly kind: 'pick'
  readonly cell: Cell
}

export type Move = Swap | GroupPick

export interface TimedMove {
  /** Game time, in whole milliseconds. */
  readonly at: number
  readonly move: Move
}

export type Refusal =
  | 'over'
  | 'time-up'
  | 'wrong-kind'
  | 'off-board'
  | 'blank'
  | 'lone-tile'
  | 'out-of-reach'
  | 'moving'
  | 'fixed'
  | 'no-match'

const REFUSAL_TEXT: Record<Refusal, string> = {
  over: 'the game is over',
  'time-up': 'time is up',
  'wrong-kind': 'this mode has no such kind of move',
  'off-board': 'that is off the board',
  blank: 'that cell is blank',
  'lone-tile': 'that is a lone tile, and a group needs two or more',
  'out-of-reach': 'those cells are not neighbours',
  moving: 'a tile there is still moving',
  fixed: 'rock, moss and caged gems cannot be swapped',
  'no-match': 'that swap matches nothing',
}

export function describeRefusal(refusal: Refusal): string {
  return REFUSAL_TEXT[refusal]
}

function looksLikeCell(cell: unknown): boolean {
  return typeof cell === 'object' && cell !== null && 'col' in cell && 'row' in cell
}

/** For a move that a program made up, which the types did not see. It may still be off the board. */
export function isMove(move: Move | null | undefined): move is Move {
  return (move?.kind === 'pick' || move?.kind === 'swap') && cellsOf(move).every(looksLikeCell)
}

/** Whether two moves are the same swap, either way round, or pick the same cell. */
export function sameMove(a: Move, b: Move): boolean {
  const cells = cellsOf(b)
  return (
    a.kind === b.kind && cellsOf(a).every((cell) => cells.some((other) => sameCell(cell, other)))
  )
}

export function cellsOf(move: Move): Cell[] {
  return move.kind === 'pick' ? [move.cell] : [move.from, move.to]
}

/** `c4` for a pick, `c4 d5` for a swap. */
export function moveName(move: Move): string {
  return cellsOf(move).map(cellName).join(' ')
}

/** Reads `c4` or `c4 d5`, in any form that `parseCell` takes, with or without a separator. */
export function parseMove(text: string): Move | null {
  if (text.length > 40) return null
  const [, first, second] = /^(.*?\d)(?:[\s,;>-]*([a-z].*))?$/i.exec(text.trim()) ?? []
  const from = parseCell(first ?? '')
  if (!from) return null
  if (second === undefined) return { kind: 'pick', cell: from }
  const to = parseCell(second)
  return to && { kind: 'swap', from, to }
}
