import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { boardFromRows } from 'gemfall-core/internal/board'
import type { Puzzle } from 'gemfall-core/internal/puzzles'
import { SightedBoard } from './diagram.tsx'
import { MiniBoard } from './mini-board.tsx'

/** It fills the box that it is put in. */
export function PuzzlePicture({ puzzle }: { puzzle: Pick<Puzzle, 'board' | 'duel'> }): JSX.Element {
  const board = useMemo(() => boardFromRows(puzzle.board), [puzzle])
  const { duel } = puzzle
  return duel ? <SightedBoard board={board} sight={duel.sight} /> : <MiniBoard board={board} />
}
