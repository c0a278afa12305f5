/** A least-squares fit, added to one sparse sample at a time. */
export class LeastSquares {
  private readonly size: number
  /** The lower triangle of XᵀX. */
  private readonly products: Float64Array
  private readonly pull: Float64Array

  constructor(size: number) {
    this.size = size
    this.products = new Float64Array(size * size)
    this.pull = new Float64Array(size)
  }

  /**
   * `indices` rise. The products cost far more than the rest and only steer the step, so most
   * samples may give them a `weight` of 0 if the others make up for it.
   */
  add(indices: readonly number[], values: readonly number[], error: number, weight: number): void {
    const { products, pull, size } = this
    for (let i = 0; i < indices.length; i++) {
      pull[indices[i]!]! += values[i]! * error
      if (weight === 0) continue
      const row = indices[i]! * size
      const scaled = values[i]! * weight
      for (let j = 0; j <= i; j++) products[row + indices[j]!]! += scaled * values[j]!
    }
  }

  /** The change of weights that best removes the errors, by Cholesky's method. `damping` keeps it small. */
  solve(damping: number): Float64Array {
    const { size } = this
    const lower = this.products.slice()
    const step = this.pull.slice()
    for (let i = 0; i < size; i++) {
      lower[i * size + i]! += damping
      for (let j = 0; j <= i; j++) {
        let sum = lower[i * size + j]!
        for (let k = 0; k < j; k++) sum -= lower[i * size + k]! * lower[j * size + k]!
        lower[i * size + j] = i === j ? Math.sqrt(sum) : sum / lower[j * size + j]!
      }
      for (let k = 0; k < i; k++) step[i]! -= lower[i * size + k]! * step[k]!
      step[i]! /= lower[i * size + i]!
    }
    for (let i = size - 1; i >= 0; i--) {
      for (let k = i + 1; k < size; k++) step[i]! -= lower[k * size + i]! * step[k]!
      step[i]! /= lower[i * size + i]!
    }
    return step
  }
}
