import { placeOn } from './places/index.ts'
import type { Frame } from './art/ground.ts'
import { paintPlace } from './art/paint.ts'

export interface Commission {
  readonly page: number
  /** Of each of its ten stops. */
  readonly stars: readonly number[]
  readonly night: boolean
  readonly frame: Frame
  /** In pixels to a unit. */
  readonly scale: number
}

addEventListener('message', ({ data }: MessageEvent<Commission>) => {
  const { page, stars, night, frame, scale } = data
  const canvas = new OffscreenCanvas(frame.width * scale, (frame.bottom - frame.top) * scale)
  // Painted without the graphics card, which is left to the board.
  const ctx = canvas.getContext('2d', { alpha: false, willReadFrequently: true })
  if (!ctx) return
  paintPlace(ctx, placeOn(page), frame, stars, night)
  const picture = canvas.transferToImageBitmap()
  postMessage(picture, { transfer: [picture] })
})
