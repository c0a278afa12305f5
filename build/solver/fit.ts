// Fits the Collapse solver's weights on random boards, and rewrites fitted.ts:
//   npx tsx build/solver/fit.ts STEPS [--anew]
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { Rng } from 'gemfall-core/internal/base'
import { MODELS, PARTS } from '../../core/src/engine/collapse/solver/fitted.ts'
import { floatsAt } from '../../core/src/engine/collapse/solver/kernel.ts'
import {
  TABLE_WEIGHTS,
  UNITS,
  eachPart,
  fillTables,
} from '../../core/src/engine/collapse/solver/tables.ts'
import {
  KNOTS,
  type Kind,
  MODEL_WEIGHTS,
  OUTPUTS_AT,
  TERM,
  TERMS_AT,
  WEIGHT_PARTS,
  putModel,
  readWeights,
} from '../../core/src/engine/collapse/solver/weights.ts'
import { inRoot } from '../project.mjs'
import { Adam } from './adam.ts'
import { type Lesson, learnFromGame, startLearner, takeSlopes } from './learner.ts'

const OUTPUT = inRoot('core/src/engine/collapse/solver/fitted.ts')
/** Each kind of board, and the games of it in a step. A fraction is one game every few steps. */
const COURSE: readonly (readonly [Kind, number])[] = [
  [{ goal: 'score', side: 14, colours: 5 }, 10],
  [{ goal: 'score', side: 14, colours: 4 }, 6],
  [{ goal: 'score', side: 14, colours: 3 }, 2],
  [{ goal: 'score', side: 14, colours: 2 }, 0.5],
  [{ goal: 'score', side: 14, colours: 6 }, 2],
  [{ goal: 'score', side: 26, colours: 3 }, 0.25],
  [{ goal: 'score', side: 26, colours: 4 }, 0.25],
  [{ goal: 'score', side: 26, colours: 5 }, 0.25],
  [{ goal: 'clear', side: 12, colours: 5 }, 2],
]
/** Far from the seeds that the benchmark and the tests use. */
const FIRST_SEED = 1_000_000
const REPORTS = 20
const RATES = { parts: 0.003, biases: 0.002, outputs: 0.0007, terms: 0.004 }

function randomWeights(length: number, spread: number): Float32Array {
  const rng = new Rng(length)
  return Float32Array.from({ length }, () => (spread * (rng.below(2001) - 1000)) / 1000)
}

/** It starts out knowing only that a colour taken whole is worth its points. */
function firstModel({ goal }: Kind): Float32Array {
  const weights = randomWeights(MODEL_WEIGHTS, 0).fill(0.1, 0, OUTPUTS_AT)
  for (let at = OUTPUTS_AT; at < TERMS_AT; at += KNOTS) {
    weights.fill((at / KNOTS) % 2 === 0 ? 0.02 : -0.02, at, at + KNOTS)
  }
  const set = (term: number, weight: number): void =>
    void weights.fill(weight, TERMS_AT + term * KNOTS, TERMS_AT + (term + 1) * KNOTS)
  set(TERM.score, goal === 'score' ? 1 : 0)
  set(TERM.firstHoard, goal === 'score' ? 0.7 : 0)
  return weights
}

function toText(weights: Float32Array): string {
  const bytes = Buffer.alloc(2 * weights.length)
  weights.forEach((weight, i) =>
    bytes.writeInt16LE(Math.max(-32768, Math.min(32767, Math.round(weight * WEIGHT_PARTS))), 2 * i),
  )
  return bytes.toString('base64')
}

function nameOf({ goal, side, colours }: Kind): string {
  return `${goal},${side},${colours}`
}

function summary(lessons: readonly Lesson[]): string {
  const mean = (of: (lesson: Lesson) => number): string =>
    (lessons.reduce((sum, lesson) => sum + of(lesson), 0) / lessons.length).toFixed(1)
  return `${mean(({ scored }) => scored)}/${mean(({ left }) => left)}`
}

const { values, positionals } = parseArgs({
  options: { anew: { type: 'boolean' } },
  allowPositionals: true,
})
const steps = Number(positionals[0])
if (!(steps >= REPORTS)) throw new Error(`Give the number of steps: ${REPORTS} or more.`)

const learner = await startLearner()
const partCount = eachPart(() => {})
const parts = new Adam(values.anew ? randomWeights(partCount, 0.15) : readWeights(PARTS))
const classes = COURSE.map(([kind, games]) => {
  const known = values.anew ? undefined : MODELS.find((model) => nameOf(model) === nameOf(kind))
  const model = new Adam(known ? readWeights(known.weights) : firstModel(kind))
  return { kind, games, model, lessons: [] as Lesson[] }
})

function save(): void {
  const models = classes.map(({ kind, model }) => ({ ...kind, weights: toText(model.weights) }))
  writeFileSync(
    OUTPUT,
    `// Written by build/solver/fit.ts.
import type { Model } from './weights.ts'

export const PARTS: string = '${toText(parts.weights)}'

export const MODELS: readonly Model[] = ${JSON.stringify(models)}
`,
  )
}

console.log(`Units scored/tiles left, for ${COURSE.map(([kind]) => nameOf(kind)).join('  ')}`)
let seed = FIRST_SEED + steps * 100
for (let step = 1; step <= steps; step++) {
  // Steps shorten towards the end, which averages out the luck of the last boards.
  const pace = Math.min(step / 100, 1.02 - step / steps)
  fillTables(floatsAt(learner, learner.TABLE_WEIGHTS, TABLE_WEIGHTS), parts.weights)
  for (const { kind, games, model, lessons } of classes) {
    if (step % Math.ceil(1 / games) !== 0) continue
    putModel(learner, model.weights)
    for (let game = 0; game < games; game++) lessons.push(learnFromGame(learner, kind, seed++))
    takeSlopes(learner, model.slopes)
    model.step((i) => pace * RATES[i < OUTPUTS_AT ? 'biases' : i < TERMS_AT ? 'outputs' : 'terms'])
  }
  const slopes = floatsAt(learner, learner.TABLE_SLOPES, TABLE_WEIGHTS)
  eachPart((row, part) => {
    for (let unit = 0; unit < UNITS; unit++) parts.slopes[part + unit]! += slopes[row + unit]!
  })
  slopes.fill(0)
  parts.step(() => pace * RATES.parts)
  if (step % Math.floor(steps / REPORTS) !== 0) continue
  console.log(classes.map(({ lessons }) => summary(lessons.splice(0)).padStart(12)).join(''))
  save()
}
