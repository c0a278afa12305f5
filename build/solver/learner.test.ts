import { expect, test } from 'vitest'
import { MODELS, PARTS } from '../../core/src/engine/collapse/solver/fitted.ts'
import { floatsAt } from '../../core/src/engine/collapse/solver/kernel.ts'
import { TABLE_WEIGHTS, fillTables } from '../../core/src/engine/collapse/solver/tables.ts'
import { putModel, readWeights } from '../../core/src/engine/collapse/solver/weights.ts'
import { learnFromGame, startLearner } from './learner.ts'

test('the slopes of a rating are what a nudge to each kind of weight does to it', async () => {
  const learner = await startLearner()
  const [model] = MODELS
  fillTables(floatsAt(learner, learner.TABLE_WEIGHTS, TABLE_WEIGHTS), readWeights(PARTS))
  putModel(learner, readWeights(model.weights))
  const firstRating = () => {
    learner.forget()
    learnFromGame(learner, model, 1)
    return learner.ratingOf(0)
  }
  for (const [weightsAt, slopesAt, count] of [
    [learner.TABLE_WEIGHTS, learner.TABLE_SLOPES, TABLE_WEIGHTS],
    [learner.BIASES, learner.BIAS_SLOPES, 48],
    [learner.OUTPUTS, learner.OUTPUT_SLOPES, 192],
    [learner.TERM_WEIGHTS, learner.TERM_SLOPES, 48],
  ]) {
    const before = firstRating()
    const slopes = floatsAt(learner, slopesAt, count).fill(0)
    learner.learn(0, 1)
    const slope = slopes.reduce((most, each) => Math.max(most, each))
    floatsAt(learner, weightsAt, count)[slopes.indexOf(slope)] += 0.001
    expect((firstRating() - before) / 0.001 / slope).toBeCloseTo(1, 1)
  }
})
