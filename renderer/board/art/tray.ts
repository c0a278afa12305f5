import { type Art, artBy } from './art.ts'

type Pair = `${number} ${number}`

const numbers = (key: Pair): number[] => key.split(' ').map(Number)

/** The checkerboard under the gems, for `cols rows`. Its ground is the page's `--tray`. */
export const trayArt = artBy((key: Pair) => {
  const [width = 1, height = 1] = numbers(key)
  return {
    width,
    height,
    paint({ ctx, highContrast }) {
      ctx.translate(-width / 2, -height / 2)
      ctx.fillStyle = highContrast ? '#000' : '#100c2b'
      ctx.fillRect(-1, -1, width + 2, height + 2)
      ctx.fillStyle = highContrast ? '#1b1b1b' : '#1b1735'
      for (let y = 0; y < height; y++) {
        for (let x = 1 - (y % 2); x < width; x += 2) {
          ctx.beginPath()
          ctx.roundRect(x, y, 1, 1, 0.15)
          ctx.fill()
        }
      }
    },
  }
})

/** One cell of a small picture of a level. */
export const CELL_ART: Art = {
  width: 1,
  height: 1,
  paint({ ctx, highContrast }) {
    ctx.fillStyle = highContrast ? '#444' : '#453b86'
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
    paint({ ctx, px }) {
      ctx.scale(1 / px, 1 / px)
      ctx.font = `600 ${side * px * 1.25}px "Fredoka Variable", sans-serif`
      ctx.textAlign = 'center'
      ctx.fillStyle = 'rgb(140 112 255 / 0.62)'
      ctx.fillText(String(seconds), 0, side * px * 0.43)
    },
  }
})
