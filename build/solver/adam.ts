const SLOPE_MEMORY = 0.9
const SIZE_MEMORY = 0.999

/** Moves weights along their slopes, each by its own measure (Kingma and Ba, 2015). */
export class Adam {
  readonly weights: Float32Array
  /** To be added to between steps. */
  readonly slopes: Float32Array
  private readonly mean: Float32Array
  private readonly square: Float32Array
  private steps = 0

  constructor(weights: Float32Array) {
    this.weights = weights
    this.slopes = new Float32Array(weights.length)
    this.mean = new Float32Array(weights.length)
    this.square = new Float32Array(weights.length)
  }

  step(rateOf: (index: number) => number): void {
    const { weights, slopes, mean, square } = this
    this.steps++
    const fresh = Math.sqrt(1 - SIZE_MEMORY ** this.steps) / (1 - SLOPE_MEMORY ** this.steps)
    for (let i = 0; i < weights.length; i++) {
      mean[i]! += (1 - SLOPE_MEMORY) * (slopes[i]! - mean[i]!)
      square[i]! += (1 - SIZE_MEMORY) * (slopes[i]! ** 2 - square[i]!)
      weights[i]! += (rateOf(i) * fresh * mean[i]!) / (Math.sqrt(square[i]!) + 1e-3)
    }
    slopes.fill(0)
  }
}
