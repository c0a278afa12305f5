import type { Obstacle } from 'gemfall-core/internal/board'
import type { Goal } from 'gemfall-core/internal/rules'
import { type Art, around, trace } from './art.ts'
import { gemArt, specialArt } from './gems.ts'
import { CAGE_ART, FROST_SIGN, HOLE_SIGN, MOSS_ART, RELIC_ART, rockArt } from './obstacles.ts'

/** All that a level's board may have, and another has not. */
export type Feature = Obstacle | 'hole'

export const SIGNS: Readonly<Record<Feature, Art>> = {
  hole: HOLE_SIGN,
  frost: FROST_SIGN,
  rock: rockArt(false),
  relic: RELIC_ART,
  cage: CAGE_ART,
  moss: MOSS_ART,
}

const PAIR_SIGN: Art = {
  width: 1,
  height: 1,
  paint(brush) {
    const { ctx } = brush
    for (const [special, place] of [
      ['line', -0.17],
      ['bomb', 0.17],
    ] as const) {
      ctx.save()
      ctx.translate(place, place)
      ctx.scale(0.66, 0.66)
      specialArt(special).paint({ ...brush, numbers: false })
      ctx.restore()
    }
  },
}

const SCORE_SIGN: Art = {
  width: 1,
  height: 1,
  paint({ ctx }) {
    trace(ctx, around(8, [0.46, 0.16]))
    ctx.fillStyle = '#ffe27a'
    ctx.fill()
  },
}

export function goalArt(goal: Goal): Art {
  switch (goal.kind) {
    case 'collect':
      return gemArt({ colour: goal.colour, special: null })
    case 'remove':
      return SIGNS[goal.obstacle]
    case 'make':
    case 'fire':
      return specialArt(goal.special)
    case 'pair':
      return PAIR_SIGN
    case 'score':
    case 'combo':
    case 'clear':
      return SCORE_SIGN
  }
}
