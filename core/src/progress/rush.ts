import { type Owned, earlierFirst } from '../game/owned.ts'

const TABLE_LENGTH = 10

export interface Rush extends Owned {
  readonly name: string
  readonly at: string
  readonly solved: number
  readonly mistakes: number
  /** It then sets no record. */
  readonly gentle?: boolean | undefined
  /** The ids of the puzzles that it showed. */
  readonly puzzles: readonly string[]
}

/** The ten best. Fewer mistakes win a tie, and then the earlier Rush. */
export function rushTable(rushes: readonly Rush[]): Rush[] {
  return rushes
    .filter(({ solved, gentle }) => solved > 0 && !gentle)
    .sort((a, b) => b.solved - a.solved || a.mistakes - b.mistakes || earlierFirst(a, b))
    .slice(0, TABLE_LENGTH)
}

/** Of two copies of one Rush, the one that went further. */
export function mergeRushes(a: Rush, b: Rush): Rush {
  const length = ({ solved, mistakes, puzzles }: Rush): number => solved + mistakes + puzzles.length
  return { ...(length(a) >= length(b) ? a : b), order: Math.min(a.order, b.order) }
}
