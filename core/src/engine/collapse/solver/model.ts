import { FITTED } from './fitted.ts'
import type { Grid } from './grid.ts'
import { MoveRater } from './move-rater.ts'
import { coloursIn } from './plans.ts'
import { type Goal, type Model, Weights } from './weights.ts'

/**
 * The same goal matters most, then the nearest number of colours, then the nearest size. For
 * other colours than its own the smaller model is taken, as it carries over better.
 */
export function nearestModel(
  models: readonly Model[],
  goal: Goal,
  tiles: number,
  colours: number,
): Model {
  const distance = (model: Model): number =>
    (model.goal === goal ? 0 : 1000) +
    100 * Math.abs(model.colours - colours) +
    (model.colours === colours ? Math.abs(model.side - Math.sqrt(tiles)) : model.side)
  return models.reduce((best, model) => (distance(model) < distance(best) ? model : best))
}

/** A rater for the grid's position. The fitter passes the model that it is working on. */
export function makeRater(grid: Grid, goal: Goal, model?: Model): MoveRater {
  const counts = grid.countColours()
  const colours = coloursIn(counts)
  const tiles = counts.reduce((sum, count) => sum + count)
  const most = Math.max(...counts)
  // A part-played board is a late stage of the board that its largest colour suggests.
  const full = Math.max(1, tiles, Math.min(grid.cols * grid.rows, 0.8 * most * colours))
  const { weights } = model ?? nearestModel(FITTED, goal, full, colours)
  // The unit grows as the points for one more tile of the saved colour do.
  return new MoveRater(grid, new Weights(weights, full), 0.6 * most + 20)
}
