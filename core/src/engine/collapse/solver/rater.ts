import { MODELS, PARTS } from './fitted.ts'
import type { Grid } from './grid.ts'
import { type Kernel, floatsAt, startKernel } from './kernel.ts'
import type { Plan } from './plans.ts'
import { type Scale, scaleOf } from './scale.ts'
import { TABLE_WEIGHTS, fillTables } from './tables.ts'
import {
  type Goal,
  KNOTS,
  type Model,
  TERM,
  TERMS_AT,
  putModel,
  putTerms,
  readWeights,
} from './weights.ts'

/** A colour down to one tile forfeits the bonus, which a search would win about half the time. */
const DOOMED_POINTS = 500
/** A kernel's memory never shrinks, so one that has grown past this is let go after its search. */
const MOST_BYTES_KEPT = 16_000_000

let tables: Float32Array | undefined
/** One kernel serves all the searches of a thread. It holds the weights of its latest rater. */
let shared: { readonly kernel: Kernel; rater?: Rater } | undefined

function freshKernel(): Kernel {
  if (!tables) fillTables((tables = new Float32Array(TABLE_WEIGHTS)), readWeights(PARTS))
  const kernel = startKernel()
  floatsAt(kernel, kernel.TABLE_WEIGHTS, TABLE_WEIGHTS).set(tables)
  return kernel
}

/**
 * The same goal matters most, then the nearest number of colours, then the nearest size. For
 * other colours than its own the smaller model is taken, as it carries over better.
 */
function nearestModel(goal: Goal, { full, colours }: Scale): Model {
  const distance = (model: Model): number =>
    (model.goal === goal ? 0 : 1000) +
    100 * Math.abs(model.colours - colours) +
    (model.colours === colours ? Math.abs(model.side - Math.sqrt(full)) : model.side)
  return MODELS.reduce((best, model) => (distance(model) < distance(best) ? model : best))
}

/** Readies the kernel to rate the moves of one position. */
export class Rater {
  private readonly scale: Scale
  private readonly bonus: number
  private readonly weights: Float32Array

  constructor(grid: Grid, goal: Goal) {
    this.scale = scaleOf(grid.countColours(), grid.cols * grid.rows)
    this.bonus = grid.bonus
    this.weights = readWeights(nearestModel(goal, this.scale).weights)
  }

  adopt(plan: Plan): Kernel {
    const { tiles, full, unit } = this.scale
    shared ??= { kernel: freshKernel() }
    const { kernel } = shared
    if (shared.rater !== this) {
      shared.rater = this
      putModel(kernel, this.weights)
      kernel.setScale(tiles, full, unit)
    }
    kernel.setBonus(plan.bonus ?? this.bonus)
    kernel.setWhims(plan.whims ?? 0)
    const terms = this.weights.slice(TERMS_AT)
    const lean = (term: number, more: number): void => {
      for (let knot = 0; knot < KNOTS; knot++) terms[term * KNOTS + knot]! += more
    }
    const { thrift, ambition, greed } = plan
    lean(TERM.score, thrift + greed)
    lean(TERM.firstHoard, thrift + 0.4 * greed)
    lean(TERM.secondHoard, ambition * (1 + 0.5 * greed))
    lean(TERM.firstReady, 0.6 * greed)
    lean(TERM.secondReady, 0.8 * greed)
    lean(TERM.restReady, greed)
    lean(TERM.doomed, -DOOMED_POINTS / unit)
    putTerms(kernel, terms)
    return kernel
  }

  release(): void {
    if (shared && shared.kernel.memory.buffer.byteLength > MOST_BYTES_KEPT) shared = undefined
  }
}
