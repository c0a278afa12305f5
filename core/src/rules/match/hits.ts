/** The cells that a wave reaches, each with how long after the start of the wave. */
export class Hits {
  /** In the order in which they were first reached. */
  readonly indices: number[] = []
  readonly #delays: (number | undefined)[]

  constructor(cells: number) {
    this.#delays = new Array<number | undefined>(cells)
  }

  has(index: number): boolean {
    return this.#delays[index] !== undefined
  }

  delayOf(index: number): number {
    return this.#delays[index] ?? 0
  }

  set(index: number, delay: number): void {
    if (!this.has(index)) this.indices.push(index)
    this.#delays[index] = delay
  }
}
