import { type Art, artBy } from './art.ts'

/** What a column's gems to come wait in, so many cells high. Its tip points into the board. */
export const chuteArt = artBy((height: number): Art => ({
  width: 1,
  height,
  paint({ ctx, px, highContrast, boardStyle }) {
    const [top, tip] = [0.02 - height / 2, height / 2 - 0.02]
    const shade = ctx.createLinearGradient(0, top, 0, tip)
    shade.addColorStop(0, boardStyle?.ground ?? '#171238')
    shade.addColorStop(1, boardStyle?.cell ?? '#2d2468')
    ctx.moveTo(0, tip)
    ctx.arcTo(-0.41, tip - 0.2, -0.41, top, 0.12)
    ctx.arcTo(-0.41, top, 0, top, 0.2)
    ctx.arcTo(0.41, top, 0.41, tip, 0.2)
    ctx.arcTo(0.41, tip - 0.2, 0, tip, 0.12)
    ctx.closePath()
    ctx.fillStyle = highContrast ? '#000' : shade
    ctx.fill()
    ctx.lineWidth = Math.max(1 / px, 0.02)
    ctx.strokeStyle = highContrast ? '#fff' : (boardStyle?.trim ?? '#55489f')
    ctx.stroke()
  },
}))

/** A ring with a stroke through it, where the next gem would be. */
export const RUN_OUT_ART: Art = {
  width: 1,
  height: 1,
  paint({ ctx, highContrast }) {
    ctx.arc(0, 0, 0.18, 0, 2 * Math.PI)
    ctx.moveTo(-0.12, 0.12)
    ctx.lineTo(0.12, -0.12)
    ctx.lineWidth = 0.05
    ctx.strokeStyle = highContrast ? '#fff' : '#9a8fd6'
    ctx.stroke()
  },
}
