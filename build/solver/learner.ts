import { Rng } from 'gemfall-core/internal/base'
import { Grid } from '../../core/src/engine/collapse/solver/grid.ts'
import {
  type Constant,
  type Kernel,
  floatsAt,
  putBoard,
} from '../../core/src/engine/collapse/solver/kernel.ts'
import { listOrders } from '../../core/src/engine/collapse/solver/plans.ts'
import { scaleOf } from '../../core/src/engine/collapse/solver/scale.ts'
import {
  type Kind,
  MODEL_WEIGHTS,
  OUTPUTS_AT,
  TERMS_AT,
} from '../../core/src/engine/collapse/solver/weights.ts'
import { randomPosition } from '../../core/src/testing/positions.ts'
import { compileKernel } from '../generate/kernel.mjs'

/** The λ of temporal-difference learning: how far a target looks past the next position's rating. */
const LOOK_ON = 0.6
/** A one-move player seldom empties a board, so each tile left counts against it as well. */
const TILE_LEFT = 1.5
const CLEARED = 10
/** One game in which the saved colour falls apart should not outweigh a hundred others. */
const LARGEST_ERROR = 8

/** What `core/kernel/learn.ts` exports. */
export interface Learner extends Kernel {
  readonly TABLE_SLOPES: Constant
  readonly BIAS_SLOPES: Constant
  readonly OUTPUT_SLOPES: Constant
  readonly TERM_SLOPES: Constant
  startGame(): void
  step(): number
  ratingOf(index: number): number
  rewardOf(index: number): number
  learn(index: number, error: number): void
}

export interface Lesson {
  /** The points scored, in the board's units. */
  readonly scored: number
  readonly left: number
}

export async function startLearner(): Promise<Learner> {
  const { instance } = await WebAssembly.instantiate(await compileKernel('learn'))
  return instance.exports as unknown as Learner
}

/** Plays a random board with the weights in the kernel, and adds to their slopes. */
export function learnFromGame(learner: Learner, kind: Kind, seed: number): Lesson {
  const rng = new Rng(seed)
  const side = (): number => Math.round(kind.side * (0.75 + rng.below(46) / 100))
  const position = randomPosition({ cols: side(), rows: side(), colours: kind.colours }, seed)
  const grid = new Grid(position, 0)
  const counts = grid.countColours()
  const { tiles, full, unit } = scaleOf(counts, grid.cols * grid.rows)
  grid.reset(listOrders(counts)[rng.below(2)]!)
  learner.setScale(tiles, full, unit)
  putBoard(learner, grid)
  learner.startGame()
  let moves = 0
  while (learner.step()) moves++
  const left = learner.tilesLeft()
  let target = left === 0 ? CLEARED : -TILE_LEFT * left
  let scored = 0
  for (let move = moves - 1; move >= 0; move--) {
    const rating = learner.ratingOf(move)
    const reward = kind.goal === 'score' ? learner.rewardOf(move) : 0
    learner.learn(move, Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, target - rating)))
    target = reward + LOOK_ON * target + (1 - LOOK_ON) * rating
    scored += reward
  }
  return { scored, left }
}

/** Moves the slopes of a model's own weights out of the kernel. */
export function takeSlopes(learner: Learner, slopes: Float32Array): void {
  const take = (start: Constant, from: number, to: number): void => {
    const taken = floatsAt(learner, start, to - from)
    slopes.set(taken, from)
    taken.fill(0)
  }
  take(learner.BIAS_SLOPES, 0, OUTPUTS_AT)
  take(learner.OUTPUT_SLOPES, OUTPUTS_AT, TERMS_AT)
  take(learner.TERM_SLOPES, TERMS_AT, MODEL_WEIGHTS)
}
