import type { Rush } from './puzzle-tries.ts'
import { compareText } from './summary.ts'

const TABLE_LENGTH = 10

/** The ten best. Fewer mistakes win a tie, and then the earlier Rush. */
export function rushTable(rushes: readonly Rush[]): Rush[] {
  return rushes
    .filter(({ solved }) => solved > 0)
    .sort((a, b) => b.solved - a.solved || a.mistakes - b.mistakes || compareText(a.at, b.at))
    .slice(0, TABLE_LENGTH)
}

/** Of two copies of one Rush, the one that went further. */
export function mergeRushes(a: Rush, b: Rush): Rush {
  const length = ({ solved, mistakes, puzzles }: Rush): number => solved + mistakes + puzzles.length
  return length(a) > length(b) ? a : b
}
