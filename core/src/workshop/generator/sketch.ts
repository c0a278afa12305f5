// A level's board and goals, by chance alone. Whether it is any good is for the bots to say.
import type { Rng } from '../../base/rng.ts'
import { COLOURS } from '../../board/board.ts'
import { OBSTACLES, type Obstacle } from '../../board/terrain.ts'
import type { LevelDraft } from '../../formats/level-file/index.ts'
import type { Goal } from '../../rules/goals.ts'
import { type Pattern, type Site, drawPattern } from './motifs.ts'
import { generatedName } from './names.ts'
import { type Outline, SHAPES, type Shape, type Spot } from './shapes.ts'

type Spread = Exclude<Obstacle, 'relic'>
/** How thick an obstacle lies on each cell that has it. */
type Layer = ReadonlyMap<Site, number>
type Layers = Partial<Record<Obstacle, Layer>>

/** How many cells an obstacle may cover, alone. Beside another, half as many are enough. */
const CELLS: Readonly<Record<Obstacle, readonly [number, number]>> = {
  frost: [12, 36],
  rock: [8, 20],
  relic: [2, 4],
  cage: [7, 16],
  moss: [8, 18],
}
/** Gems need room to move: no more of the cells than this share are blocked. */
const MOST_BLOCKED = 0.36
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const

function spotAt({ cols, rows }: Outline, left: number, top: number): Spot {
  const [side, foot] = [Math.min(left, cols - 1 - left), rows - 1 - top]
  const out = Math.floor((cols - 1) / 2) - side
  return { left, side, top, foot, out, off: Math.floor((rows - 1) / 2) - Math.min(top, foot) }
}

/** An outline's cells. */
class Ground {
  readonly sites: Site[] = []
  readonly outline: Outline

  constructor(outline: Outline, middle: number) {
    this.outline = outline
    for (let top = 0; top < outline.rows; top++)
      for (let left = 0; left < outline.cols; left++) {
        if (!this.has(left, top)) continue
        const below = Array.from(
          { length: outline.rows },
          (_, row) => row > top && this.has(left, row),
        )
        const [depth, height] = [this.#depth(left, top), below.filter(Boolean).length]
        this.sites.push({ ...spotAt(outline, left, top), depth, height, down: top - middle })
      }
  }

  has(left: number, top: number): boolean {
    const { cols, rows, isHole } = this.outline
    return (
      left >= 0 && left < cols && top >= 0 && top < rows && !isHole(spotAt(this.outline, left, top))
    )
  }

  #depth(left: number, top: number, most = 3): number {
    if (!this.has(left, top)) return -1
    return most === 0
      ? 0
      : 1 + Math.min(...STEPS.map(([x, y]) => this.#depth(left + x, top + y, most - 1)))
  }

  /** In how many places a run of three could lie through it. */
  room({ left, top }: Site): number {
    return STEPS.slice(0, 2).flatMap(([x, y]) =>
      [-2, -1, 0].filter((from) =>
        [0, 1, 2].every((i) => this.has(left + (from + i) * x, top + (from + i) * y)),
      ),
    ).length
  }

  /** The last obstacle in a nook would be won by luck alone, so none lies there. */
  cover(pattern: Pattern, isThick: boolean): Layer {
    const open = this.sites.filter(
      (site) => pattern(site) > 0 && site.top > 0 && this.room(site) > 1,
    )
    return new Map(open.map((site) => [site, isThick && this.room(site) > 2 ? pattern(site) : 1]))
  }
}

function isBeside(a: Site, b: Site): boolean {
  return Math.abs(a.left - b.left) + Math.abs(a.top - b.top) === 1
}

/** At the heads of some columns, away from the sides, where few runs can help them down. */
function relics(dice: Rng, ground: Ground): Layer {
  const outs = dice.pick([[1], [2], [0, 2], [0, 3], [1, 3], [2]])
  const sunk = dice.below(2)
  const isHead = ({ left, top }: Site): boolean =>
    ground.sites.filter((each) => each.left === left && each.top < top).length === sunk
  const heads = ground.sites.filter(
    (site) => outs.includes(site.out) && site.side > 0 && isHead(site),
  )
  return new Map(heads.filter(({ height }) => height > 3).map((site) => [site, 1]))
}

function twoObstacles(dice: Rng, ground: Ground, lead: Obstacle, isThick: boolean): Layers {
  const other = dice.pick(OBSTACLES.filter((each) => each !== lead))
  const cover = (obstacle: Obstacle, solid = false): Layer =>
    ground.cover(drawPattern(dice, obstacle, solid), isThick)
  // What must be reached comes first, and what stands in the way second.
  const order: readonly Obstacle[] = ['relic', 'frost', 'moss', 'rock', 'cage']
  const [prize = lead, guard = other] = order.filter((each) => each === lead || each === other)
  if (prize === 'relic') {
    const held = relics(dice, ground)
    const lowest = Math.max(...Array.from(held.keys(), ({ top }) => top))
    const inTheWay = cover(guard)
    const isClear = [...inTheWay.keys()].every(({ top }) => top > lowest)
    return isClear ? { relic: held, [guard]: inTheWay } : {}
  }
  const inner = cover(prize, true)
  const around = ground.cover(
    (site) => Number(!inner.has(site) && [...inner.keys()].some((each) => isBeside(each, site))),
    false,
  )
  if (prize !== 'frost' || dice.below(2) === 0) return { [prize]: inner, [guard]: around }
  const lid = new Map(
    [...inner]
      .filter(([site]) =>
        guard === 'cage'
          ? (site.out + site.top) % 2 === 0
          : [...inner.keys()].filter((each) => isBeside(each, site)).length > 2,
      )
      .map(([site]) => [site, 1]),
  )
  return { frost: inner, [guard]: lid }
}

function obstacles(
  dice: Rng,
  ground: Ground,
  lead: Obstacle,
  isPair: boolean,
  isThick: boolean,
): Layers {
  if (isPair) return twoObstacles(dice, ground, lead, isThick)
  return {
    [lead]:
      lead === 'relic' ? relics(dice, ground) : ground.cover(drawPattern(dice, lead), isThick),
  }
}

function isBalanced(layers: Layers, { sites }: Ground): boolean {
  const present = OBSTACLES.filter((obstacle) => layers[obstacle])
  const cells = (obstacle: Obstacle): number => layers[obstacle]?.size ?? 0
  const fits = (obstacle: Obstacle): boolean => {
    const [least, most] = CELLS[obstacle]
    return (
      cells(obstacle) >= (obstacle === 'relic' ? least : least / present.length) &&
      cells(obstacle) <= most
    )
  }
  const blocking: readonly Spread[] = ['rock', 'cage', 'moss']
  const blocked = blocking.reduce((sum, obstacle) => sum + cells(obstacle), 0)
  return present.length > 0 && present.every(fits) && blocked <= MOST_BLOCKED * sites.length
}

function markOf(site: Site, { frost, rock, relic, cage, moss }: Layers): string {
  const times = (mark: string, layer?: Layer): string => mark.repeat(layer?.get(site) ?? 0)
  const once = (mark: string, layer?: Layer): string => (layer?.has(site) ? mark : '')
  return times('r', rock) + once('v', relic) + once('m', moss) + once('c', cage) + times('f', frost)
}

interface Spice {
  readonly goal?: Goal
  readonly gifts?: ReadonlyMap<Site, string>
}

/** Something more to think about: a colour to collect, or specials to set off, two of them given. */
function spice(dice: Rng, free: readonly Site[], colours: number): Spice {
  const palette = dice.shuffled(COLOURS.slice(0, colours))
  const [colour = 1] = palette
  if (dice.below(2) === 0)
    return { goal: { kind: 'collect', colour, count: 50 - 5 * colours + 5 * dice.below(2) } }
  const { side, top } = dice.pick(free)
  const twins = free.filter((site) => site.side === side && site.top === top)
  const [special, sign] = dice.pick([
    ['line', '+'],
    ['bomb', '!'],
  ] as const)
  const gifts = new Map(twins.map((site, turn) => [site, `${palette[turn]}${sign}`]))
  return {
    gifts,
    goal: { kind: 'fire', special, count: gifts.size + (special === 'line' ? 2 : 1) },
  }
}

export interface Brief {
  readonly shape: Shape
  readonly lead: Obstacle
  /** It has a second obstacle. */
  readonly isPair: boolean
  readonly moves: number
}

/** `null` if chance put too little or too much on the board. */
export function sketch(dice: Rng, { shape, lead, isPair, moves }: Brief): LevelDraft | null {
  const outline = SHAPES[shape](dice)
  const ground = new Ground(
    outline,
    4 + (outline.rows > 7 ? dice.below(2) : 0) - Number(shape === 'heart' || shape === 'cup'),
  )
  const layers = obstacles(dice, ground, lead, isPair, dice.below(3) > 0)
  if (!isBalanced(layers, ground)) return null
  const colours = 5 + dice.below(2)
  const free = ground.sites.filter((site) => site.depth > 0 && markOf(site, layers) === '')
  const { goal, gifts }: Spice =
    free.length > 0 && dice.below(isPair ? 6 : 2) === 0 ? spice(dice, free, colours) : {}
  const marks = Array.from({ length: outline.rows }, () =>
    Array.from({ length: outline.cols }, () => '-'),
  )
  for (const site of ground.sites)
    marks[site.top]?.splice(site.left, 1, gifts?.get(site) ?? (markOf(site, layers) || '.'))
  const removals = OBSTACLES.flatMap((obstacle): Goal[] =>
    layers[obstacle] ? [{ kind: 'remove', obstacle, count: 0 }] : [],
  )
  return {
    level: { name: generatedName(shape, lead), rows: marks.map((row) => row.join(' ')) },
    moves,
    colours,
    goals: goal ? [...removals, goal] : removals,
  }
}
