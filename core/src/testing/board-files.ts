import { readFileSync } from 'node:fs'
import { boardToRows } from '../board/rows.ts'
import { type BoardSet, describeBoardProblem, readBoards } from '../formats/board-file/index.ts'

export function boardFixture(name: string): Buffer {
  return readFileSync(new URL(`../formats/board-file/fixtures/${name}`, import.meta.url))
}

/** Each board as `112/122`, with the kinds of its notes after it, or else why it is refused. */
export function outlines(boards: BoardSet | null): string[] {
  return (boards ?? []).map((read) => {
    const found = read()
    if (!found.ok) return describeBoardProblem(found.error)
    const { board, notes } = found.value
    return [boardToRows(board).join('/'), ...notes.map(({ kind }) => kind)].join(' ')
  })
}

export function boardsIn(text: string, blank?: string): string[] {
  return outlines(readBoards(text, blank))
}
