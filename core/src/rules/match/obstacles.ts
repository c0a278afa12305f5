import type { Board, Ground } from '../../board/board.ts'
import { cellAt, indexOf } from '../../board/cell.ts'
import { neighbours } from '../../board/groups.ts'
import { arrivedRelics, groundAt } from '../../board/terrain.ts'
import type { Struck } from '../events.ts'
import type { Match } from './matches.ts'

export interface Worn {
  /** With its cages opened, its rock cracked and its frost thinned. No tile has gone yet. */
  readonly board: Board
  /** For each index whose tile goes, how long after the start of the wave. */
  readonly delays: ReadonlyMap<number, number>
  readonly struck: readonly Struck[]
}

/** Rock and moss beside a run. */
function besideRuns(board: Board, matches: readonly Match[]): number[] {
  return matches
    .flatMap(({ indices }) => indices.flatMap((index) => neighbours(board, cellAt(board, index))))
    .map((cell) => indexOf(board, cell))
    .filter((index) => ['rock', 'moss'].includes(board.tiles[index]?.obstacle ?? ''))
}

/** What becomes of the cells that a wave's runs and blasts have reached. Each is hit once at most. */
export function wearDown(
  board: Board,
  matches: readonly Match[],
  reached: ReadonlyMap<number, number>,
): Worn {
  const arrived = arrivedRelics(board)
  const hits = new Map(reached)
  for (const index of [...besideRuns(board, matches), ...arrived]) hits.set(index, 0)

  const tiles = [...board.tiles]
  const terrain = [...(board.terrain ?? [])]
  const delays = new Map<number, number>()
  const struck: Struck[] = []
  for (const [index, delay] of hits) {
    const tile = tiles[index]
    const { cage, frost }: Ground = groundAt(board, index)
    const strike = (obstacle: Struck['obstacle'], left: number): void => {
      struck.push({ obstacle, cell: cellAt(board, index), left, delay })
    }
    if (!tile || (tile.obstacle === 'relic' && !arrived.includes(index))) continue
    if (cage) {
      terrain[index] = frost ? { frost } : {}
      strike('cage', 0)
    } else if (tile.hard) {
      const { hard: _hard, ...cracked } = tile
      tiles[index] = cracked
      strike('rock', 1)
    } else {
      delays.set(index, delay)
      if (!frost) continue
      terrain[index] = frost === 2 ? { frost: 1 } : {}
      strike('frost', frost - 1)
    }
  }
  return { board: { ...board, tiles, terrain }, delays, struck }
}
