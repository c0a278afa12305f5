// A level's board and goals, by chance alone. Whether it is any good is for the bots to say.
import type { Rng } from '../../base/rng.ts'
import { COLOURS } from '../../board/board.ts'
import { OBSTACLES, type Obstacle } from '../../board/terrain.ts'
import type { LevelDraft } from '../../formats/level-file/index.ts'
import type { Goal } from '../../rules/goals.ts'
import { Ground, type Layer } from './ground.ts'
import type { Site } from './motifs.ts'
import { generatedName } from './names.ts'
import { type Layers, layObstacles } from './obstacles.ts'
import { SHAPES, type Shape } from './shapes.ts'

export interface Brief {
  readonly shape: Shape
  readonly lead: Obstacle
  /** It has a second obstacle. */
  readonly isPair: boolean
  readonly moves: number
}

interface Extra {
  readonly goal?: Goal
  readonly gifts?: ReadonlyMap<Site, string>
}

/** By the colours in play: about as many as come with twenty moves that are aimed elsewhere. */
const TO_COLLECT: Readonly<Record<number, readonly number[]>> = { 5: [25, 30], 6: [20, 25] }
const GIFTS = [
  { special: 'line', sign: '+', toMake: 2 },
  { special: 'bomb', sign: '!', toMake: 1 },
] as const

function markOf(site: Site, { frost, rock, relic, cage, moss }: Layers): string {
  const times = (mark: string, layer?: Layer): string => mark.repeat(layer?.get(site) ?? 0)
  const once = (mark: string, layer?: Layer): string => (layer?.has(site) ? mark : '')
  return (
    times('r', rock) + once('v', relic) + once('m', moss) + once('c', cage) + times('f', frost) ||
    '.'
  )
}

/** Something more to think about: a colour to collect, or specials to set off, the first of them given. */
function extra(dice: Rng, free: readonly Site[], colours: number): Extra {
  const palette = dice.shuffled(COLOURS.slice(0, colours))
  const [colour = 1] = palette
  if (free.length === 0 || dice.below(2) === 0)
    return { goal: { kind: 'collect', colour, count: dice.pick(TO_COLLECT[colours] ?? []) } }
  const { side, top } = dice.pick(free)
  const twins = free.filter((site) => site.side === side && site.top === top)
  const { special, sign, toMake } = dice.pick(GIFTS)
  const gifts = new Map(twins.map((site, turn) => [site, `${palette[turn]}${sign}`]))
  return { gifts, goal: { kind: 'fire', special, count: gifts.size + toMake } }
}

/** `null` if its obstacles did not fit. */
export function sketch(dice: Rng, { shape, lead, isPair, moves }: Brief): LevelDraft | null {
  const ground = new Ground(SHAPES[shape](dice))
  const layers = layObstacles(dice, ground, lead, isPair)
  if (!layers) return null
  const colours = 5 + dice.below(2)
  const free = ground.sites.filter((site) => site.depth > 0 && markOf(site, layers) === '.')
  const { goal, gifts }: Extra = dice.below(isPair ? 6 : 2) === 0 ? extra(dice, free, colours) : {}
  const rows = ground.rows((site) => gifts?.get(site) ?? markOf(site, layers))
  const removals = OBSTACLES.flatMap((obstacle): Goal[] =>
    layers[obstacle] ? [{ kind: 'remove', obstacle, count: 0 }] : [],
  )
  return {
    level: { name: generatedName(dice, shape, lead), rows },
    moves,
    colours,
    goals: goal ? [...removals, goal] : removals,
  }
}
