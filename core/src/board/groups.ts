import { type Board, tileAt } from './board.ts'
import { type Cell, type Size, cellAt, contains, indexOf } from './cell.ts'

/** The cells beside, above and below: 2 in a corner, 3 on a side, else 4. */
export function neighbours(size: Size, { col, row }: Cell): Cell[] {
  return [
    { col: col - 1, row },
    { col: col + 1, row },
    { col, row: row - 1 },
    { col, row: row + 1 },
  ].filter((cell) => contains(size, cell))
}

/** The neighbours of the cell's own colour. A blank has none. */
export function likeNeighbours(board: Board, cell: Cell): Cell[] {
  const colour = tileAt(board, cell)?.colour
  if (!colour) return []
  return neighbours(board, cell).filter((other) => tileAt(board, other)?.colour === colour)
}

/** The cell first, then every tile of its colour that it reaches. Empty for a blank. */
export function groupAt(board: Board, cell: Cell): Cell[] {
  if (!tileAt(board, cell)) return []
  const group = [cell]
  const seen = new Set([indexOf(board, cell)])
  for (const member of group) {
    for (const other of likeNeighbours(board, member)) {
      if (seen.has(indexOf(board, other))) continue
      seen.add(indexOf(board, other))
      group.push(other)
    }
  }
  return group
}

/** Every group of two or more, each starting with its lowest tile in its leftmost column. */
export function allGroups(board: Board): Cell[][] {
  const seen = new Set<number>()
  const groups: Cell[][] = []
  for (let index = 0; index < board.tiles.length; index++) {
    if (seen.has(index)) continue
    const group = groupAt(board, cellAt(board, index))
    for (const cell of group) seen.add(indexOf(board, cell))
    if (group.length >= 2) groups.push(group)
  }
  return groups
}

export function groupPoints(size: number): number {
  if (!Number.isInteger(size)) throw new RangeError(`a group cannot have ${size} tiles`)
  return size < 2 ? 0 : (size - 2) ** 2
}

/** Whether Collapse has a move left on this board. */
export function hasGroup({ tiles, rows }: Board): boolean {
  return tiles.some((tile, index) => {
    if (!tile?.colour) return false
    const above = (index + 1) % rows === 0 ? null : tiles[index + 1]
    return above?.colour === tile.colour || tiles[index + rows]?.colour === tile.colour
  })
}
