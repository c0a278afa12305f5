import type { Budget } from './budget.ts'
import type { Grid } from './grid.ts'
import { type Kernel, gridMove, putBoard } from './kernel.ts'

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

/** Boards are stored for this many of the widest layers; few groups are larger. */
const RING_LAYERS = 12
/** The work that the kernel does before the budget is asked again. */
const STRETCH_WORK = 5000

/** The work of looking at one position and all its moves. */
export function positionWork(tiles: number): number {
  return tiles + 20
}

/** A beam search with one beam for each number of tiles left, so that like is ranked with like. */
export class Beam {
  private readonly grid: Grid
  private readonly budget: Budget
  private readonly memory: number

  constructor(grid: Grid, budget: Budget, memory: number) {
    this.grid = grid
    this.budget = budget
    this.memory = memory
  }

  /** Searches on from the grid's position, which `start` led to, for a score above `floor`. */
  run(kernel: Kernel, start: Path, floor: number, work: number): Outcome {
    const { grid, budget } = this
    putBoard(kernel, grid)
    const widths = this.spread(kernel, work)
    widths.forEach((width, layer) => kernel.setWidth(layer, width))
    let planned = widths.reduce((sum, width, layer) => sum + width * positionWork(layer), 0)
    const nodes = widths.reduce((sum, width) => sum + width, 0)
    kernel.startPass(start.score, floor, nodes, Math.min(nodes, RING_LAYERS * (widths[0] ?? 0)) + 1)
    let stopped = false
    for (let layer = widths.length - 1; layer >= 0 && !stopped; layer--) {
      const each = positionWork(layer)
      // A pass that is running late narrows, because most points come at the end.
      const share = Math.min(1, budget.left() / planned)
      planned -= widths[layer]! * each
      const count = kernel.prune(layer, Math.max(1, Math.ceil(widths[layer]! * share)))
      for (let from = 0, to = 0; from < count && !stopped; from = to) {
        to = Math.min(count, from + Math.ceil(STRETCH_WORK / each))
        kernel.advance(layer, from, to)
        stopped = budget.spend((to - from) * each)
      }
    }
    const whole = !stopped && !kernel.overflowed()
    if (kernel.bestNode() < 0) return { best: null, whole }
    const moves = [kernel.bestMove()]
    for (let node = kernel.bestNode(); node !== 0; node = kernel.parentOf(node)) {
      moves.push(kernel.moveTo(node))
    }
    const found = moves.toReversed().map((move) => gridMove(grid, move))
    return { best: [...start.moves, ...found], whole }
  }

  /** The width of each layer. Late layers are wider: they are cheap, and they decide the game. */
  private spread(kernel: Kernel, work: number): Int32Array {
    const tiles = kernel.tilesLeft()
    const weight = (layer: number): number => 1 / (layer + 100)
    const bytesPerWidth = kernel.BYTES_PER_WIDTH.value + kernel.BYTES_PER_NODE.value
    let cost = 0
    let bytes = RING_LAYERS * weight(0) * kernel.boardBytes()
    for (let layer = 0; layer < tiles; layer++) {
      cost += weight(layer) * positionWork(layer)
      bytes += weight(layer) * bytesPerWidth
    }
    const scale = Math.min(work / cost, this.memory / bytes)
    return Int32Array.from({ length: tiles }, (_, layer) =>
      Math.max(1, Math.round(scale * weight(layer))),
    )
  }
}
