/** What every stored record has. */
export interface Owned {
  readonly id: string
  /** The id of its player. It is empty for what belongs to the computer. */
  readonly owner: string
  /** One more than the highest that had been seen. No clock decides what came first. */
  readonly order: number
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b)
}

export function earlierFirst(a: Omit<Owned, 'owner'>, b: Omit<Owned, 'owner'>): number {
  return a.order - b.order || compareText(a.id, b.id)
}
