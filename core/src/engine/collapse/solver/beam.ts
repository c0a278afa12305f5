import type { Budget } from './budget.ts'
import {
  BYTES_PER_WIDTH,
  Candidates,
  FIELDS,
  HASH_A,
  HASH_B,
  MOVE,
  PARENT,
  SCORE,
  VALUE,
} from './candidates.ts'
import { type Grid, points } from './grid.ts'
import type { MoveRater } from './move-rater.ts'
import { BYTES_PER_NODE, ROOT, Tree } from './tree.ts'

/** Moves as grid indices, and what they score. */
export interface Path {
  readonly moves: readonly number[]
  readonly score: number
}

export interface Outcome {
  /** The moves that score most, if above the floor. They may stop short of the game's end. */
  readonly best: readonly number[] | null
  /** Whether every game that could beat the floor was looked at. */
  readonly whole: boolean
}

/** Values are stored as integers, in this many parts of a unit. */
const VALUE_PARTS = 1024
/** Boards are stored for this many of the widest layers; few groups are larger. */
const RING_LAYERS = 12

/** The work of looking at one position and all its moves. */
export function positionWork(tiles: number): number {
  return tiles + 20
}

/** A beam search with one beam for each number of tiles left, so that like is ranked with like. */
export class Beam {
  private readonly grid: Grid
  private readonly rater: MoveRater
  private readonly budget: Budget
  private readonly memory: number
  private readonly tree: Tree
  private readonly candidates: Candidates
  private floor = 0
  private bestNode = -1
  private bestMove = 0

  constructor(grid: Grid, rater: MoveRater, budget: Budget, memory: number) {
    this.grid = grid
    this.rater = rater
    this.budget = budget
    this.memory = memory
    this.tree = new Tree(grid)
    this.candidates = new Candidates(grid.cells.length)
  }

  /** Searches on from the grid's position, which `start` led to, for a score above `floor`. */
  run(start: Path, floor: number, work: number): Outcome {
    const { candidates, tree, rater, budget } = this
    rater.study()
    const { tiles } = rater.groups
    const widths = this.spread(tiles, work)
    let planned = widths.reduce((sum, width, layer) => sum + width * positionWork(layer), 0)
    const nodes = widths.reduce((sum, width) => sum + width, 0)
    candidates.reset(widths)
    tree.reset(nodes, Math.min(nodes, RING_LAYERS * (widths[0] ?? 0)) + 1)
    this.floor = floor
    this.bestNode = -1
    this.expand(ROOT, start.score)
    const { entries } = candidates
    let stopped = false
    for (let layer = tiles - 1; layer >= 0 && !stopped; layer--) {
      // A pass that is running late narrows, because most points come at the end.
      const share = Math.min(1, budget.left() / planned)
      planned -= widths[layer]! * positionWork(layer)
      const count = candidates.prune(layer, Math.max(1, Math.ceil(widths[layer]! * share)))
      for (let i = 0, at = candidates.offset(layer); i < count && !stopped; i++, at += FIELDS) {
        const node = tree.grow(entries[at + PARENT]!, entries[at + MOVE]!)
        rater.study()
        this.expand(node, entries[at + SCORE]!)
        stopped = budget.spend(positionWork(layer))
      }
    }
    const whole = !stopped && !candidates.overflowed
    if (this.bestNode < 0) return { best: null, whole }
    const moves = [...start.moves, ...tree.movesTo(this.bestNode), this.bestMove]
    return { best: moves, whole }
  }

  private expand(node: number, score: number): void {
    const { rater, candidates } = this
    const { groups, columns } = rater
    const { entries, bar } = candidates
    for (let group = 0; group < groups.count; group++) {
      const size = groups.size[group]!
      const reached = score + points(size)
      if (reached + rater.ceiling(group) <= this.floor) continue
      const layer = groups.tiles - size
      // Points are never lost, so a line counts even if the beam has no room to follow it.
      const sure = layer === 0 ? reached + this.grid.bonus : reached
      if (sure > this.floor) {
        this.floor = sure
        this.bestNode = node
        this.bestMove = groups.move[group]!
      }
      const value = (rater.guess(group, reached, layer) * VALUE_PARTS) | 0
      if (value <= bar[layer]!) continue
      columns.hashMove(group)
      const at = candidates.add(layer)
      entries[at + VALUE] = value
      entries[at + HASH_A] = columns.hashA
      entries[at + HASH_B] = columns.hashB
      entries[at + SCORE] = reached
      entries[at + PARENT] = node
      entries[at + MOVE] = groups.move[group]!
    }
  }

  /** The width of each layer. Late layers are wider: they are cheap, and they decide the game. */
  private spread(tiles: number, work: number): Int32Array {
    const weight = (layer: number): number => 1 / (layer + 100)
    let cost = 0
    let bytes = RING_LAYERS * weight(0) * this.grid.cells.length
    for (let layer = 0; layer < tiles; layer++) {
      cost += weight(layer) * positionWork(layer)
      bytes += weight(layer) * (BYTES_PER_WIDTH + BYTES_PER_NODE)
    }
    const scale = Math.min(work / cost, this.memory / bytes)
    return Int32Array.from({ length: tiles }, (_, layer) =>
      Math.max(1, Math.round(scale * weight(layer))),
    )
  }
}
