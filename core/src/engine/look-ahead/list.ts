/** Whole numbers in a buffer that is emptied and filled again, so that it makes no garbage. */
export class List {
  length = 0
  #items = new Int32Array(16)

  at(index: number): number {
    return this.#items[index] ?? 0
  }

  push(item: number): void {
    if (this.length === this.#items.length) this.#grow()
    this.#items[this.length++] = item
  }

  clear(): void {
    this.length = 0
  }

  includes(item: number): boolean {
    for (let i = 0; i < this.length; i++) if (this.#items[i] === item) return true
    return false
  }

  copy(other: List): void {
    this.length = 0
    for (let i = 0; i < other.length; i++) this.push(other.at(i))
  }

  toArray(): number[] {
    const items: number[] = []
    for (let i = 0; i < this.length; i++) items.push(this.at(i))
    return items
  }

  #grow(): void {
    const items = new Int32Array(4 * this.length)
    items.set(this.#items)
    this.#items = items
  }
}
