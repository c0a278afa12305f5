import type { Summary } from './summary.ts'

/** Each table's high score since the program was opened. */
export class SessionBests {
  readonly #scores = new Map<string, number>()

  /** Gives the high score as it stood before this game. An assisted game sets none. */
  enter({ table, score, assists }: Summary): number | null {
    if (table === null) return null
    const before = this.#scores.get(table) ?? null
    if (assists.length === 0) this.#scores.set(table, Math.max(score, before ?? 0))
    return before
  }
}
