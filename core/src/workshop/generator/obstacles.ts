// Lays one obstacle or two on an outline.
import type { Rng } from '../../base/rng.ts'
import { OBSTACLES, type Obstacle } from '../../board/terrain.ts'
import { type Ground, type Layer, neighboursIn } from './ground.ts'
import { type Site, drawPattern } from './motifs.ts'

export type Layers = Partial<Record<Obstacle, Layer>>

/** How many cells an obstacle may cover. */
const CELLS: Readonly<Record<Obstacle, { alone: number; paired: number; most: number }>> = {
  frost: { alone: 14, paired: 9, most: 36 },
  rock: { alone: 10, paired: 6, most: 20 },
  relic: { alone: 2, paired: 2, most: 4 },
  cage: { alone: 8, paired: 5, most: 16 },
  moss: { alone: 9, paired: 6, most: 18 },
}
const BLOCKING = ['rock', 'cage', 'moss'] as const
/** Gems need room to move: no more of the cells than this share are blocked. */
const MOST_BLOCKED = 0.36
/** Of two obstacles, the earlier is the one to reach, and the later stands in its way. */
const INNERMOST_FIRST: readonly Obstacle[] = ['relic', 'frost', 'moss', 'rock', 'cage']
/** The columns that relics may start in, from the middle. At the sides, few runs could help them down. */
const RELIC_COLUMNS = [[1], [2], [0, 2], [0, 3], [1, 3]]
const LEAST_RELIC_FALL = 4

function relics(dice: Rng, { sites }: Ground): Layer {
  const [outs, sunk] = [dice.pick(RELIC_COLUMNS), dice.below(2)]
  const isHead = ({ left, top }: Site): boolean =>
    sites.filter((each) => each.left === left && each.top < top).length === sunk
  const heads = sites.filter(
    (site) =>
      outs.includes(site.out) && site.side > 0 && site.height >= LEAST_RELIC_FALL && isHead(site),
  )
  return new Map(heads.map((site) => [site, 1]))
}

function laid(dice: Rng, ground: Ground, [prize, guard]: readonly Obstacle[]): Layers {
  if (!prize) return {}
  const isThick = dice.below(3) > 0
  const cover = (obstacle: Obstacle, isSolid: boolean): Layer =>
    ground.cover(drawPattern(dice, obstacle, { isSolid, follows: ground.isLopsided }), isThick)
  const inner = prize === 'relic' ? relics(dice, ground) : cover(prize, guard !== undefined)
  if (!guard) return { [prize]: inner }
  if (prize === 'relic') {
    const below = cover(guard, false)
    const lowest = Math.max(...Array.from(inner.keys(), ({ top }) => top))
    const isInTheWay = (relic: Site): boolean =>
      [...below.keys()].some(({ left }) => left === relic.left)
    const isBelow = [...below.keys()].every(({ top }) => top > lowest)
    return isBelow && [...inner.keys()].some(isInTheWay) ? { relic: inner, [guard]: below } : {}
  }
  const around = (site: Site): boolean => !inner.has(site) && neighboursIn(inner, site) > 0
  const over = (site: Site): boolean =>
    inner.has(site) &&
    (guard === 'cage' ? (site.out + site.top) % 2 === 0 : neighboursIn(inner, site) > 2)
  // Only frost can lie under something else.
  const isGuarded = prize === 'frost' ? dice.pick([around, over]) : around
  return { [prize]: inner, [guard]: ground.cover((site) => Number(isGuarded(site)), false) }
}

/** `null` if chance put too little or too much on the board. */
export function layObstacles(
  dice: Rng,
  ground: Ground,
  lead: Obstacle,
  isPair: boolean,
): Layers | null {
  const other = isPair && dice.pick(OBSTACLES.filter((each) => each !== lead))
  const chosen = INNERMOST_FIRST.filter((each) => each === lead || each === other)
  const layers = laid(dice, ground, chosen)
  const cells = (obstacle: Obstacle): number => layers[obstacle]?.size ?? 0
  const fits = (obstacle: Obstacle): boolean =>
    cells(obstacle) >= CELLS[obstacle][isPair ? 'paired' : 'alone'] &&
    cells(obstacle) <= CELLS[obstacle].most
  const blocked = BLOCKING.reduce((sum, obstacle) => sum + cells(obstacle), 0)
  return chosen.every(fits) && blocked <= MOST_BLOCKED * ground.sites.length ? layers : null
}
