import { COLOURS, type Size } from 'gemfall-core/internal/board'
import type { Art } from './art.ts'
import { flashArt, gemArt } from './gems.ts'
import { glyphArt } from './lettering.ts'
import { SELECTION_ART, beamArt, haloArt, shardArt, sparkArt } from './lights.ts'

/**
 * The pictures that a game may call for in the middle of a chain, soonest first. Rings are left
 * until they are needed: they are quickly painted, and would take more memory than all of these.
 */
export function artInUse(board: Size): Art[] {
  const each = (art: (colour: (typeof COLOURS)[number] | null) => Art) =>
    [...COLOURS, null].map(art)
  return [
    SELECTION_ART,
    ...([0, 1] as const).flatMap((magnitude) =>
      Array.from('+0123456789', (glyph) => glyphArt(glyph, board, magnitude)),
    ),
    ...[flashArt, haloArt, shardArt].flatMap(each),
    ...([null, 'line', 'bomb'] as const).flatMap((special) =>
      each((colour) => gemArt({ colour, special })),
    ),
    ...[beamArt, sparkArt].flatMap(each),
  ]
}
