import type { Colour, Special } from '../../board/board.ts'
import { MIN_RUN, type Run, sharesIndex } from './runs.ts'

/** Runs that share a tile. */
export interface Match {
  readonly runs: readonly Run[]
  readonly indices: readonly number[]
}

export interface Reward {
  readonly index: number
  readonly special: Special
  readonly colour: Colour | null
}

function joined(touched: readonly Match[], last: Run): Match {
  const runs: Run[] = []
  for (const match of touched) runs.push(...match.runs)
  runs.push(last)
  const indices: number[] = []
  for (const run of runs)
    for (const index of run.indices) if (!indices.includes(index)) indices.push(index)
  return { runs, indices }
}

export function joinRuns(runs: readonly Run[]): Match[] {
  let matches: Match[] = []
  for (const run of runs) {
    const touched = matches.filter(({ indices }) => sharesIndex(run.indices, indices))
    if (touched.length > 0) matches = matches.filter((match) => !touched.includes(match))
    matches.push(joined(touched, run))
  }
  return matches
}

function crossing({ runs, indices }: Match): number | undefined {
  const lies = (flat: boolean, index: number) =>
    runs.some((run) => run.flat === flat && run.indices.includes(index))
  return indices.find((index) => lies(true, index) && lies(false, index))
}

/**
 * The special that a match makes, if any. There is at most one, so that every wave removes tiles.
 * It stands on the tile swapped last, else on the crossing, else in the middle of the longest run.
 */
export function rewardFor(match: Match, swapped: readonly number[]): Reward | null {
  if (match.indices.length === MIN_RUN) return null
  const longest = match.runs.reduce((a, b) => (b.indices.length > a.indices.length ? b : a))
  const { length } = longest.indices
  const cross = crossing(match)
  const special = length >= 5 ? 'wild' : cross !== undefined ? 'bomb' : length === 4 ? 'line' : null
  const index =
    swapped.findLast((each) => match.indices.includes(each)) ??
    cross ??
    longest.indices[(length - 1) >> 1]
  if (!special || index === undefined) return null
  return { index, special, colour: special === 'wild' ? null : longest.colour }
}
