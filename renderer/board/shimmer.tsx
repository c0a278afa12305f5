import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { type Board, cellAt, isPlainGem } from 'gemfall-core/internal/board'
import { GemPicture } from './mini-board.tsx'
import './shimmer.css'

const FIRST_MS = 2500
const EVERY_MS = 8000
/** As long as the animations in shimmer.css. */
const LASTS_MS = 900
const GLINTS = 2
const MOST_BREATHING = 6

/** The indices of up to `count` tiles, drawn at random from those that are special or the plain gems. */
function someTiles(board: Board, special: boolean, count: number): number[] {
  const left = board.tiles.flatMap((tile, index) =>
    (special ? tile?.special : isPlainGem(board, index)) ? [index] : [],
  )
  return Array.from({ length: count }).flatMap(() =>
    left.splice(Math.floor(Math.random() * left.length), 1),
  )
}

interface Props {
  readonly board: Board
  /** How long the board must have been still, in milliseconds. */
  readonly after?: number
}

/**
 * While a board is left alone, now and then a gem glints and the specials breathe. This lies over
 * the canvas, so that only those few cells are drawn again.
 */
export function Shimmer({ board, after = FIRST_MS }: Props): JSX.Element | null {
  const [lit, setLit] = useState<{ board: Board; indices: number[] } | null>(null)
  useEffect(() => {
    let timer = setTimeout(light, after)
    function light(): void {
      const indices = [
        ...someTiles(board, false, GLINTS),
        ...someTiles(board, true, MOST_BREATHING),
      ]
      if (document.hasFocus()) setLit({ board, indices })
      timer = setTimeout(() => {
        setLit(null)
        timer = setTimeout(light, EVERY_MS - LASTS_MS)
      }, LASTS_MS)
    }
    return () => clearTimeout(timer)
  }, [board])

  if (lit?.board !== board) return null
  return (
    <div class="shimmer" aria-hidden="true">
      {lit.indices.map((index, place) => {
        const tile = board.tiles[index]
        const { col, row } = cellAt(board, index)
        const style = { '--col': col, '--row': row, '--place': place }
        return (
          <span key={index} class={tile?.special ? 'breath' : 'glint'} style={style}>
            {tile?.special && <GemPicture colour={tile.colour} special={tile.special} />}
          </span>
        )
      })}
    </div>
  )
}
