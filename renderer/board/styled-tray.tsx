import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Size } from 'gemfall-core/internal/board'
import { paintArt } from './art/art.ts'
import { type Spot, frameArt } from './art/frame.ts'
import { boardLook } from './board-look.ts'
import { density } from './density.ts'
import { graphicsResets, watchForResets } from './graphics-resets.ts'
import './styled-tray.css'

/** In cells. Any wider, and the frame would close a hole of one cell. */
const WIDEST_ROUND_HOLES = 0.2

interface Props {
  readonly size: Size
  /** Those of a board with holes. Its ground is then painted here, and not by the stage. */
  readonly cells?: readonly Spot[]
}

/** The frame of a board that was earned. It lies under the board's canvas. */
export function StyledTray({ size, cells }: Props): JSX.Element | null {
  const box = useRef<HTMLDivElement>(null)
  const look = boardLook.value
  useLayoutEffect(() => {
    const element = box.current
    if (!element) return undefined
    const observer = new ResizeObserver(([entry]) => {
      const cell = (entry?.contentRect.width ?? 0) / size.cols
      if (cell === 0) return
      const rim = Number.parseFloat(getComputedStyle(element).left) / cell
      const art = cells
        ? frameArt(size, rim, { cells, width: Math.min(rim, WIDEST_ROUND_HOLES) })
        : frameArt(size, rim, { hollow: true })
      element.replaceChildren(watchForResets(paintArt(art, cell * density.value, look)))
    })
    observer.observe(element)
    return () => observer.disconnect()
  }, [look, size.cols, size.rows, JSON.stringify(cells), density.value, graphicsResets.value])
  if (!look.boardStyle) return null
  return <div class={cells ? 'styled-tray shaped' : 'styled-tray'} ref={box} aria-hidden="true" />
}
