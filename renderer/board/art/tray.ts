import type { Size } from 'gemfall-core/internal/board'
import { type Art, type BoardLook, type BoardStyle, artBy, diceFrom } from './art.ts'

type Pair = `${number} ${number}`

const numbers = (key: Pair): number[] => key.split(' ').map(Number)

function plain(ground: string, checker: string, cell: string, edge: string): BoardStyle {
  return {
    ground,
    cell,
    trim: '#8c70ff',
    moulding: [ground, ground, ground, edge],
    paintCell(ctx, odd) {
      if (!odd) return
      ctx.beginPath()
      ctx.roundRect(-0.5, -0.5, 1, 1, 0.15)
      ctx.fillStyle = checker
      ctx.fill()
    },
  }
}

const PLAIN = plain('#100c2b', '#1b1735', '#453b86', '#6a5bc4')
const STARK = plain('#000', '#1b1b1b', '#444', '#fff')

export function styleOf({ highContrast, boardStyle }: BoardLook): BoardStyle {
  return highContrast ? STARK : (boardStyle ?? PLAIN)
}

/** The ground and its cells, from the top left corner. */
export function paintTray(ctx: CanvasRenderingContext2D, style: BoardStyle, size: Size): void {
  ctx.fillStyle = style.ground
  ctx.fillRect(-1, -1, size.cols + 2, size.rows + 2)
  ctx.save()
  style.paintGround?.(ctx, size, diceFrom(0))
  ctx.restore()
  const dice = diceFrom(1)
  for (let y = 0; y < size.rows; y++) {
    for (let x = 0; x < size.cols; x++) {
      ctx.save()
      ctx.translate(x + 0.5, y + 0.5)
      style.paintCell(ctx, (x + y) % 2 === 1, dice)
      ctx.restore()
    }
  }
}

/** What lies under the gems, for `cols rows`. Its ground is the page's `--tray`. */
export const trayArt = artBy((key: Pair) => {
  const [cols = 1, rows = 1] = numbers(key)
  return {
    width: cols,
    height: rows,
    opaque: true,
    paint(brush) {
      brush.ctx.translate(-cols / 2, -rows / 2)
      paintTray(brush.ctx, styleOf(brush), { cols, rows })
    },
  }
})

/** One cell of a small picture of a level. */
export const CELL_ART: Art = {
  width: 1,
  height: 1,
  paint(brush) {
    const { ctx } = brush
    ctx.fillStyle = styleOf(brush).cell
    ctx.roundRect(-0.46, -0.46, 0.92, 0.92, 0.15)
    ctx.fill()
  },
}

/** A figure as tall as the board, for `seconds side`. */
export const countdownArt = artBy((key: Pair) => {
  const [seconds = 0, side = 1] = numbers(key)
  return {
    width: side * 0.8,
    height: side,
    passing: true,
    paint(brush) {
      const { ctx, px } = brush
      ctx.scale(1 / px, 1 / px)
      ctx.font = `600 ${side * px * 1.25}px "Fredoka Latin", sans-serif`
      ctx.textAlign = 'center'
      ctx.fillStyle = styleOf(brush).trim
      ctx.globalAlpha = 0.62
      ctx.fillText(String(seconds), 0, side * px * 0.43)
    },
  }
})
