// Refits the Collapse solver's weights on random boards, and rewrites fitted.ts:
//   npx tsx build/bench/fit-solver.ts [GOAL,SIDE,COLOURS …]
import { writeFileSync } from 'node:fs'
import { FITTED } from '../../core/src/engine/collapse/solver/fitted.ts'
import { Grid, points } from '../../core/src/engine/collapse/solver/grid.ts'
import type { MoveRater } from '../../core/src/engine/collapse/solver/move-rater.ts'
import { makeRater, nearestModel } from '../../core/src/engine/collapse/solver/model.ts'
import { bestGroup } from '../../core/src/engine/collapse/solver/opening.ts'
import { patternKinds } from '../../core/src/engine/collapse/solver/patterns.ts'
import { listOrders } from '../../core/src/engine/collapse/solver/plans.ts'
import { FIRST_PATTERN, TERMS, boardTerm } from '../../core/src/engine/collapse/solver/terms.ts'
import { randomPosition } from '../../core/src/testing/positions.ts'
import { KNOTS, type Model } from '../../core/src/engine/collapse/solver/weights.ts'
import { LeastSquares } from './least-squares.ts'

const OUTPUT = 'core/src/engine/collapse/solver/fitted.ts'
const ROUNDS = 10
const MOVES_A_ROUND = 60_000
/** Far from the seeds that the benchmark and the tests use. */
const FIRST_SEED = 1_000_000
/** The λ of temporal-difference learning: how far a target looks past the next position's rating. */
const LOOK_ON = 0.6
/** A one-move player seldom empties a board, so each tile left counts against it as well. */
const TILE_LEFT = 0.7
const CLEARED = 10
const DAMPING = 150
const PRODUCTS_EVERY = 3

interface Sample {
  readonly terms: Float64Array
  readonly stage: number
  readonly rating: number
  readonly reward: number
}

/** Plays the best-rated move, and returns the terms of the position reached as the rater saw them. */
function step(grid: Grid, rater: MoveRater, worthOfPoint: number): Sample {
  const { groups } = rater
  const group = bestGroup(rater)
  const size = groups.size[group]!
  const rating = rater.guess(group, 0, groups.tiles - size)
  const terms = new Float64Array(TERMS)
  const only = new Float64Array(FIRST_PATTERN)
  for (let term = 0; term < FIRST_PATTERN; term++) {
    only[term] = 1
    terms[term] = rater.terms[term]! + rater.weighMove(group, 0, only, 0)
    only[term] = 0
  }
  grid.play(groups.move[group]!)
  rater.study()
  if (groups.count === 0) rater.shape.measure()
  const kinds = patternKinds().terms
  for (let at = 0; at < grid.cells.length; at++) {
    if (grid.cells[at] !== 0) for (const term of kinds[rater.shape.kindAt[at]!]!) terms[term]!++
  }
  const stage = rater.weights.stage[groups.tiles - groups.tilesOf[1]!]!
  return { terms, stage, rating, reward: points(size) * worthOfPoint }
}

function addSample(
  fit: LeastSquares,
  { terms, stage }: Sample,
  error: number,
  weight: number,
): void {
  const knot = Math.floor(stage)
  const indices: number[] = []
  const values: number[] = []
  for (let term = 0; term < TERMS; term++) {
    if (terms[term] === 0) continue
    indices.push(term * KNOTS + knot, term * KNOTS + knot + 1)
    values.push(terms[term]! * (1 + knot - stage), terms[term]! * (stage - knot))
  }
  fit.add(indices, values, error, weight)
}

function learnFromGame(
  fit: LeastSquares,
  model: Model,
  seed: number,
): { moves: number; left: number } {
  const { side, colours, goal } = model
  const grid = new Grid(randomPosition({ cols: side, rows: side, colours }, seed), 0)
  grid.reset(listOrders(grid.countColours())[seed % 2]!)
  const rater = makeRater(grid, goal, model)
  const samples: Sample[] = []
  rater.study()
  while (rater.groups.count > 0)
    samples.push(step(grid, rater, goal === 'score' ? rater.perPoint : 0))
  const left = rater.groups.tiles
  let target = left === 0 ? CLEARED : -TILE_LEFT * left
  for (const sample of samples.toReversed()) {
    addSample(fit, sample, target - sample.rating, seed % PRODUCTS_EVERY === 0 ? PRODUCTS_EVERY : 0)
    target = sample.reward + LOOK_ON * target + (1 - LOOK_ON) * sample.rating
  }
  return { moves: samples.length, left }
}

function refit(start: Model): Model {
  const score = boardTerm('score') * KNOTS
  let weights = [...start.weights].fill(start.goal === 'score' ? 1000 : 0, score, score + KNOTS)
  let seed = FIRST_SEED
  for (let round = 0; round < ROUNDS; round++) {
    const fit = new LeastSquares(TERMS * KNOTS)
    const firstSeed = seed
    let left = 0
    for (let moves = 0; moves < MOVES_A_ROUND; seed++) {
      const game = learnFromGame(fit, { ...start, weights }, seed)
      moves += game.moves
      left += game.left
    }
    // The later rounds take shorter steps, which averages out the luck of their boards.
    const stride = 1000 * Math.min(0.9, 4 / (round + 1))
    const change = fit.solve(DAMPING)
    weights = weights.map((weight, i) => Math.round(weight + stride * change[i]!))
    process.stdout.write(` ${(left / (seed - firstSeed)).toFixed(1)}`)
  }
  return { ...start, weights }
}

function nameOf({ goal, side, colours }: Model): string {
  return `${goal},${side},${colours}`
}

const models = new Map(FITTED.map((model) => [nameOf(model), model]))
for (const name of process.argv.length > 2 ? process.argv.slice(2) : [...models.keys()]) {
  const [, goal, side, colours] = /^(score|clear),(\d+),([2-7])$/.exec(name) ?? []
  if (goal !== 'score' && goal !== 'clear') throw new Error(`${name} is not like score,15,5`)
  const kind = { goal, side: Number(side), colours: Number(colours) } as const
  const { weights } = nearestModel([...models.values()], goal, kind.side ** 2, kind.colours)
  process.stdout.write(`${name}, tiles left by round:`)
  models.set(name, refit({ ...kind, weights }))
  process.stdout.write('\n')
  writeFileSync(
    OUTPUT,
    `// Written by build/bench/fit-solver.ts.
import type { Model } from './weights.ts'

export const FITTED: readonly Model[] = ${JSON.stringify([...models.values()])}
`,
  )
}
