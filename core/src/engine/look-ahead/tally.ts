import { COLOURS, type Special } from '../../board/board.ts'
import type { Obstacle } from '../../board/terrain.ts'
import { MAX_COMBO } from '../../rules/match/wave.ts'
import { BOMB, CAGE, FROST, LINE, MOSS, RELIC, ROCK, WILD, colourOf } from './codes.ts'
import type { Position } from './position.ts'
import type { Wave } from './wave.ts'

function countSpecial(counts: Record<Special, number>, tile: number): void {
  if (tile & LINE) counts.line++
  else if (tile & BOMB) counts.bomb++
  else if (tile & WILD) counts.wild++
}

/** What the waves of one chain did. The next chain writes over it. */
export class Tally {
  /** Each tile cleared, times its wave's combo: the points, where a tile is worth one. */
  points = 0
  waves = 0
  /** Of the last wave. */
  combo = 0
  cleared = 0
  /** The tiles cleared, by colour. Those with none are under 0. */
  readonly gems = new Int32Array(COLOURS.length + 1)
  readonly made: Record<Special, number> = { line: 0, bomb: 0, wild: 0 }
  readonly fired: Record<Special, number> = { line: 0, bomb: 0, wild: 0 }
  pairs = 0
  /** Layers of frost, and pieces of the rest. */
  readonly removed: Record<Obstacle, number> = { frost: 0, rock: 0, relic: 0, cage: 0, moss: 0 }
  /** Hard rocks that were hit, and still stand. */
  cracked = 0

  clear(): void {
    const { gems, made, fired, removed } = this
    this.points = this.waves = this.combo = this.cleared = this.pairs = this.cracked = 0
    for (let colour = 0; colour < gems.length; colour++) gems[colour] = 0
    made.line = made.bomb = made.wild = fired.line = fired.bomb = fired.wild = 0
    removed.frost = removed.rock = removed.relic = removed.cage = removed.moss = 0
  }

  /** Of a wave that is yet to be played on this position. */
  add({ cleared, struck, made, pairs }: Wave, position: Position): void {
    const { gems, removed } = this
    this.waves++
    this.combo = Math.min(position.chain + 1, MAX_COMBO)
    this.points += cleared.length * this.combo
    this.cleared += cleared.length
    this.pairs += pairs
    for (let i = 0; i < cleared.length; i++) {
      const tile = position.tile(cleared.at(i))
      const colour = colourOf(tile)
      gems[colour] = (gems[colour] ?? 0) + 1
      countSpecial(this.fired, tile)
      if (!position.hasTerrain) continue
      if (position.ground(cleared.at(i)) & FROST) removed.frost++
      if (tile & ROCK) removed.rock++
      else if (tile & RELIC) removed.relic++
      else if (tile & MOSS) removed.moss++
    }
    for (let i = 0; i < struck.length; i++) {
      if (position.ground(struck.at(i)) & CAGE) removed.cage++
      else this.cracked++
    }
    for (let i = 0; i < made.length; i++) countSpecial(this.made, made.at(i))
  }
}
