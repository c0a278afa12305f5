// The patterns in which a generated level's obstacles lie.
import type { Rng } from '../../base/rng.ts'
import type { Obstacle } from '../../board/terrain.ts'
import type { Spot } from './shapes.ts'

/** A cell of an outline. */
export interface Site extends Spot {
  /** Steps to the nearest hole or edge, from 0. */
  readonly depth: number
  /** How many cells its column has below it. */
  readonly height: number
  /** Rows below the middle of the pattern, which may be fewer than none. */
  readonly down: number
}

/** 0 outside the pattern, 1 in it, and 2 where it is thick. */
export type Pattern = (site: Site) => number

interface Motif {
  readonly suits: readonly Obstacle[]
  /** It is solid, so another obstacle can lie around it. */
  readonly isSolid?: true
  /** It takes its form from the outline, so it suits a lopsided one too. */
  readonly follows?: true
  readonly draw: (dice: Rng) => Pattern
}

const layers = (isIn: boolean, isThick: boolean): number => (isIn ? 1 + Number(isThick) : 0)
const away = ({ down }: Site): number => Math.abs(down)

function sized(
  least: number,
  most: number,
  pattern: (site: Site, size: number) => number,
): Motif['draw'] {
  return (dice) => {
    const size = least + dice.below(most - least + 1)
    return (site) => pattern(site, size)
  }
}

const MOTIFS = {
  diamond: {
    suits: ['frost', 'rock', 'moss'],
    isSolid: true,
    draw: sized(1, 3, (s, size) =>
      layers(s.out + away(s) <= size, s.out + away(s) < Math.max(2, size - 1)),
    ),
  },
  block: {
    suits: ['frost', 'rock', 'moss'],
    isSolid: true,
    draw: sized(1, 2, (s, size) =>
      layers(s.out <= size && away(s) <= 1, s.out < size || size === 1),
    ),
  },
  mound: {
    suits: ['frost', 'rock', 'moss'],
    isSolid: true,
    draw: sized(2, 4, (s, size) => layers(s.out + s.foot <= size, s.out + s.foot < size - 1)),
  },
  inside: {
    follows: true,
    suits: ['frost', 'rock', 'moss'],
    isSolid: true,
    draw: sized(1, 2, (s, size) => layers(s.depth >= size, s.depth > size)),
  },
  bed: {
    follows: true,
    suits: ['frost', 'rock', 'moss'],
    isSolid: true,
    draw: sized(2, 3, (s, size) =>
      layers(s.height < size && s.side > 0 && s.top > 3, s.height === 1 && s.out < 2),
    ),
  },
  eyes: {
    suits: ['frost', 'rock', 'moss'],
    isSolid: true,
    draw: sized(0, 1, (s, size) =>
      layers(s.side > 0 && s.side < 3 && s.down >= -size && s.down <= 1, s.down === 0),
    ),
  },
  lining: {
    follows: true,
    suits: ['frost', 'rock', 'cage'],
    draw: sized(2, 3, (s, size) => layers(s.depth === 1 && s.top >= size, s.down > 0 && s.out < 2)),
  },
  rim: {
    suits: ['frost', 'moss'],
    draw: sized(-2, 0, (s, from) => layers(s.depth === 0 && s.down >= from, false)),
  },
  ring: {
    suits: ['frost', 'rock', 'cage', 'moss'],
    draw: sized(2, 3, (s, size) => layers(s.out + away(s) === size, true)),
  },
  frame: {
    suits: ['frost', 'rock', 'cage', 'moss'],
    draw: sized(1, 2, (s, size) =>
      layers(Math.max(s.out - 2 + size, away(s)) === size, s.out === 2),
    ),
  },
  wall: {
    suits: ['frost', 'rock', 'cage', 'moss'],
    draw: sized(0, 1, (s, more) =>
      layers(s.down >= 0 && s.down <= more && s.side >= more, s.out < 2),
    ),
  },
  pillars: {
    suits: ['frost', 'rock', 'cage', 'moss'],
    draw: sized(1, 2, (s, out) => layers(s.out === out && away(s) <= 2, away(s) === 2)),
  },
  saltire: {
    suits: ['frost', 'rock', 'cage'],
    draw: sized(2, 3, (s, size) => layers(s.out === away(s) && s.out <= size, s.out < size)),
  },
  flake: {
    suits: ['frost'],
    draw: sized(2, 3, (s, size) =>
      layers(
        s.out * away(s) === 0 ? s.out + away(s) <= size : s.out === away(s) && s.out < 3,
        s.out + away(s) < 2,
      ),
    ),
  },
  chevron: {
    suits: ['frost', 'rock', 'cage', 'moss'],
    draw(dice) {
      const [way, width] = [dice.pick([-1, 1]), 1 + dice.below(2)]
      return (s) => {
        const along = way * s.down + s.out - 1
        return layers(along >= 0 && along < width && s.side > 0, along === 0)
      }
    },
  },
  chequer: {
    follows: true,
    suits: ['frost', 'rock', 'cage'],
    draw: sized(1, 2, (s, size) =>
      layers((s.out + away(s)) % 2 === 0 && away(s) <= size && s.side > 0, s.down === 0),
    ),
  },
  studs: {
    suits: ['rock', 'cage'],
    draw: sized(0, 1, (s, odd) =>
      layers(s.out % 2 === odd && away(s) % 2 === odd && away(s) < 3 && s.side > 0, true),
    ),
  },
} satisfies Record<string, Motif>

export function drawPattern(
  dice: Rng,
  obstacle: Obstacle,
  needs: Readonly<Record<'isSolid' | 'follows', boolean>>,
): Pattern {
  const all: readonly Motif[] = Object.values(MOTIFS)
  const fit = all.filter(
    ({ suits, isSolid, follows }) =>
      suits.includes(obstacle) && (isSolid ?? !needs.isSolid) && (follows ?? !needs.follows),
  )
  return dice.pick(fit).draw(dice)
}
