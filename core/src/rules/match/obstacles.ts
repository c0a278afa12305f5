import type { Board, Ground } from '../../board/board.ts'
import { cellAt, indexOf } from '../../board/cell.ts'
import { neighbours } from '../../board/groups.ts'
import { arrivedRelics, groundAt } from '../../board/terrain.ts'
import type { Struck } from '../events.ts'
import { Hits } from './hits.ts'
import type { Match } from './matches.ts'

export interface Worn {
  /** With its cages opened, its rock cracked and its frost thinned. No tile has gone yet. */
  readonly board: Board
  /** The cells whose tiles go. */
  readonly gone: Hits
  readonly struck: readonly Struck[]
}

/** Rock and moss beside a run. */
function besideRuns(board: Board, matches: readonly Match[]): number[] {
  return matches
    .flatMap(({ indices }) => indices.flatMap((index) => neighbours(board, cellAt(board, index))))
    .map((cell) => indexOf(board, cell))
    .filter((index) => ['rock', 'moss'].includes(board.tiles[index]?.obstacle ?? ''))
}

/**
 * What becomes of the cells that a wave's runs and blasts have reached. Each is hit once at most.
 * Rock and moss beside the runs, and relics that have arrived, are added to `hits`.
 */
export function wearDown(board: Board, matches: readonly Match[], hits: Hits): Worn {
  const arrived = arrivedRelics(board)
  for (const index of [...besideRuns(board, matches), ...arrived]) hits.set(index, 0)

  const tiles = [...board.tiles]
  const terrain = [...(board.terrain ?? [])]
  const gone = new Hits(tiles.length)
  const struck: Struck[] = []
  for (const index of hits.indices) {
    const delay = hits.delayOf(index)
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
      gone.set(index, delay)
      if (!frost) continue
      terrain[index] = frost === 2 ? { frost: 1 } : {}
      strike('frost', frost - 1)
    }
  }
  return { board: { ...board, tiles, terrain }, gone, struck }
}
