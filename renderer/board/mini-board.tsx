import type { JSX } from 'preact'
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { type Board, type Size, cellAt, isCell } from 'gemfall-core/internal/board'
import type { Art, BoardLook } from './art/art.ts'
import { type Gem, gemArt } from './art/gems.ts'
import { CELL_ART } from './art/tray.ts'
import { boardLook } from './board-look.ts'
import { makeEasel } from './canvas-pen.ts'
import { density } from './density.ts'
import { graphicsResets, watchForResets } from './graphics-resets.ts'
import type { Pen } from './pen.ts'
import { Terrain } from './terrain.ts'
import './board.css'

interface StillProps {
  readonly size: Size
  /** Drawn again whenever this is another function. */
  readonly draw: (pen: Pen) => void
  /** Those that it draws at, besides full size. */
  readonly scales?: readonly number[]
  /** In place of the player's own. */
  readonly look?: BoardLook
}

/** Pictures on a canvas, without Pixi. It fills the box that it is put in. */
export function Still({ size: { cols, rows }, draw, scales, look }: StillProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  const [room, setRoom] = useState({ width: 0, height: 0 })
  const px = Math.ceil(Math.min(room.width / cols, room.height / rows) * density.value)
  const style = look ?? boardLook.value
  const easel = useMemo(() => makeEasel(px, style, scales), [px, style, graphicsResets.value])

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect))
    if (canvas.current) observer.observe(watchForResets(canvas.current))
    return () => observer.disconnect()
  }, [])

  useEffect(() => {
    if (canvas.current && px > 0) draw(easel(canvas.current, { cols, rows }))
  }, [draw, easel])

  return <canvas class="mini-board" ref={canvas} width={1} height={1} aria-hidden="true" />
}

export function drawBoard(pen: Pen, board: Board): void {
  const cells = board.tiles.map((tile, index) => ({ tile, ...cellAt(board, index) }))
  const terrain = new Terrain(board)
  // Only its cells show a level's shape.
  for (const cell of board.terrain ? cells : [])
    if (isCell(board, cell)) pen(CELL_ART, cell.col, cell.row)
  terrain.drawUnder(pen, 0)
  for (const { tile, col, row } of cells) if (tile) pen(gemArt(tile), col, row)
  terrain.drawOver(pen, 0, [])
}

/** A still picture of a board. It fills the box that it is put in. */
export function MiniBoard({ board }: { board: Board }): JSX.Element {
  return <Still size={board} draw={useCallback((pen) => drawBoard(pen, board), [board])} />
}

/** One cell's picture, a line of text high unless its `.gem` box is given a size. */
export function Picture({ art }: { art: Art }): JSX.Element {
  return (
    <span class="gem">
      <Still size={{ cols: 1, rows: 1 }} draw={useCallback((pen) => pen(art, 0, 0), [art])} />
    </span>
  )
}

export function GemPicture(gem: Gem): JSX.Element {
  return <Picture art={gemArt(gem)} />
}
