import type { Size } from 'gemfall-core/internal/board'
import { type Art, type BoardLook, paintArt } from './art/art.ts'
import type { Pen } from './pen.ts'

/** Empties a canvas, makes it so many cells large, and gives a pen for it. */
export type Easel = (canvas: HTMLCanvasElement, size: Size) => Pen

/**
 * For drawing without Pixi, at `px` pixels to a cell. Each picture is painted once at full size and
 * once at each of `scales`, which run from the largest, so it is sharp at those.
 */
export function makeEasel(px: number, look: BoardLook, scales: readonly number[] = []): Easel {
  const painted = new Map<Art, Record<number, HTMLCanvasElement>>()
  return (canvas, { cols, rows }) => {
    canvas.width = cols * px
    canvas.height = Math.round(rows * px)
    const ctx = canvas.getContext('2d')
    return (art, col, row, { scale = 1, scaleY = scale, rotation = 0, alpha = 1 } = {}) => {
      if (!ctx || alpha <= 0.01 || scale <= 0.01 || scaleY <= 0.01) return
      const base = scales.findLast((each) => each >= scale) ?? 1
      const sizes = painted.get(art) ?? {}
      painted.set(art, sizes)
      const picture = (sizes[base] ??= paintArt(art, px * base, look))
      const [width, height] = [(picture.width * scale) / base, (picture.height * scaleY) / base]
      const x = Math.round((col + 0.5) * px - width / 2)
      const y = Math.round(canvas.height - (row + 0.5) * px - height / 2)
      ctx.globalAlpha = alpha
      ctx.setTransform(1, 0, 0, 1, x + width / 2, y + height / 2)
      ctx.rotate(rotation)
      ctx.drawImage(picture, -width / 2, -height / 2, width, height)
    }
  }
}
