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
  /** Those of them that were missed. An earlier release did not note them. */
  readonly missed?: readonly string[] | undefined
}

/** A puzzle is only `played` if its Rush does not say how. */
export type RushMark = 'solved' | 'missed' | 'played' | 'unfinished'

/** How the puzzle at this place of a Rush went. */
export function rushMark({ solved, mistakes, puzzles, missed }: Rush, place: number): RushMark {
  if (place >= solved + mistakes) return 'unfinished'
  if (!missed) return 'played'
  return missed.includes(puzzles[place] ?? '') ? 'missed' : 'solved'
}

/** The ids of those that it missed later than this one. */
export function missedAfter(rush: Rush, puzzle: string): string[] {
  const from = rush.puzzles.indexOf(puzzle)
  return rush.puzzles.filter((_, place) => place > from && rushMark(rush, place) === 'missed')
}

/** Of puzzles solved in a row: the streak that it is on, and its longest. */
export function rushStreaks(rush: Rush): { readonly now: number; readonly longest: number } {
  let [now, longest] = [0, 0]
  for (let place = 0; place < rush.solved + rush.mistakes; place++) {
    now = rushMark(rush, place) === 'solved' ? now + 1 : 0
    longest = Math.max(longest, now)
  }
  return { now, longest }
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
