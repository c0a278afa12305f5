import { HEIGHT, Painter } from './painter.ts'
import { aurora } from './sceneries/aurora.ts'
import { castles } from './sceneries/castles.ts'
import { cavern } from './sceneries/cavern.ts'
import { dunes } from './sceneries/dunes.ts'
import { garden } from './sceneries/garden.ts'
import { glacier } from './sceneries/glacier.ts'
import { grove } from './sceneries/grove.ts'
import { night } from './sceneries/night.ts'
import { peaks } from './sceneries/peaks.ts'
import { ruins } from './sceneries/ruins.ts'
import { shore } from './sceneries/shore.ts'
import { volcano } from './sceneries/volcano.ts'

export const SCENERIES = {
  night,
  cavern,
  glacier,
  ruins,
  volcano,
  grove,
  dunes,
  shore,
  garden,
  peaks,
  aurora,
  castles,
}

export type Scenery = keyof typeof SCENERIES

/** Sizes are in pixels. */
export interface Commission {
  readonly scenery: Scenery
  readonly day: boolean
  readonly width: number
  readonly height: number
}

export function paintScenery({ scenery, day, width, height }: Commission): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height)
  // Painted without the graphics card, which is left to the board.
  const ctx = canvas.getContext('2d', { alpha: false, willReadFrequently: true })
  if (ctx) {
    const painter = new Painter(ctx, day)
    SCENERIES[scenery](painter)
    // Titles and tools stand along the top, and the gems must stay the brightest thing.
    painter.band(
      0,
      HEIGHT,
      painter.by(
        ['#ffffff52', '#ffffff0a', '#ffffff0a', '#ffffff14'],
        ['#0503145c', '#05031424', '#05031424', '#0503143d'],
      ),
    )
  }
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.97 })
}
