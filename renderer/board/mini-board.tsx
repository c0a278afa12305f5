import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { type Board, cellAt } from 'gemfall-core/internal/board'
import { look } from '../state/settings.ts'
import { type Art, paintArt } from './art/art.ts'
import { type Gem, gemArt } from './art/gems.ts'
import { density } from './density.ts'
import { graphicsResets, watchForResets } from './graphics-resets.ts'
import './board.css'

/** A still picture of a board, without Pixi. It fills the box that it is put in. */
export function MiniBoard({ board }: { board: Board }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  const [room, setRoom] = useState({ width: 0, height: 0 })
  const px = Math.ceil(Math.min(room.width / board.cols, room.height / board.rows) * density.value)
  const style = look.value
  const pictures = useMemo(
    () => new Map<Art, HTMLCanvasElement>(),
    [px, style, graphicsResets.value],
  )

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect))
    if (canvas.current) observer.observe(watchForResets(canvas.current))
    return () => observer.disconnect()
  }, [])

  useEffect(() => {
    const ctx = canvas.current?.getContext('2d')
    if (!ctx || px === 0) return
    ctx.canvas.width = board.cols * px
    ctx.canvas.height = board.rows * px
    for (const [index, tile] of board.tiles.entries()) {
      if (!tile) continue
      const art = gemArt(tile)
      const picture = pictures.get(art) ?? paintArt(art, px, style)
      const { col, row } = cellAt(board, index)
      pictures.set(art, picture)
      ctx.drawImage(picture, col * px, (board.rows - 1 - row) * px)
    }
  }, [board, pictures])

  return <canvas class="mini-board" ref={canvas} width={1} height={1} aria-hidden="true" />
}

/** One gem, a line of text high unless its `.gem` box is given a size. */
export function GemPicture({ colour, special }: Gem): JSX.Element {
  const board = useMemo(
    () => ({ cols: 1, rows: 1, tiles: [{ id: 0, colour, special }] }),
    [colour, special],
  )
  return (
    <span class="gem">
      <MiniBoard board={board} />
    </span>
  )
}
