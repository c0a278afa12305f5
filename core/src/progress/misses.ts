// When each of a player's misses comes back.
import {
  type Miss,
  type PuzzleRecord,
  type PuzzleTry,
  decidedFirst,
  openTry,
  resultOf,
} from './puzzle-tries.ts'
import { compareText } from './summary.ts'

/** After the first failure, the second, and so on. The last gap repeats. */
const GAP_DAYS = [1, 3, 7, 14, 30]
/** So that a player who comes a little earlier the next day finds it waiting. */
const EARLY_HOURS = 6

export interface MissState extends Miss {
  readonly state: 'due' | 'later' | 'mastered'
  /** When it returns, or returned. */
  readonly dueAt: string
  readonly failures: number
  readonly masteredAt?: string
}

function afterGap(time: string, failures: number): string {
  const days = GAP_DAYS[Math.min(failures, GAP_DAYS.length) - 1] ?? 0
  // oxlint-disable-next-line no-restricted-globals -- This reads no clock.
  return new Date(Date.parse(time) + (days * 24 - EARLY_HOURS) * 3_600_000).toISOString()
}

function stateOf(miss: Miss, tries: readonly PuzzleTry[], now: string): MissState {
  let [dueAt, failures] = [miss.playedAt, 0]
  for (const each of tries) {
    const at = each.decidedAt ?? each.at
    // Before it is due, the answer is still fresh in mind.
    if (failures > 0 && at < dueAt) continue
    if (resultOf(each) === 'passed')
      return { ...miss, state: 'mastered', dueAt, failures, masteredAt: at }
    dueAt = afterGap(at, ++failures)
  }
  return { ...miss, state: failures === 0 || dueAt <= now ? 'due' : 'later', dueAt, failures }
}

/** Those that are due come first, the newest game's leading; then those to come; then the mastered. */
export function missStates({ misses, tries }: PuzzleRecord, now: string): MissState[] {
  const decided = new Map<string, PuzzleTry[]>()
  for (const each of tries.filter(({ source }) => source.kind === 'miss').sort(decidedFirst)) {
    const { id } = each.puzzle
    if (resultOf(each)) decided.set(id, [...(decided.get(id) ?? []), each])
  }
  const rank = ({ state }: MissState): number => ['due', 'later', 'mastered'].indexOf(state)
  // A deal that is played twice can have the same miss twice.
  return [...new Map(misses.map((miss) => [miss.puzzle.id, miss])).values()]
    .map((miss) => stateOf(miss, decided.get(miss.puzzle.id) ?? [], now))
    .sort(
      (a, b) =>
        rank(a) - rank(b) ||
        (a.state === 'later' ? compareText(a.dueAt, b.dueAt) : 0) ||
        compareText(b.playedAt, a.playedAt) ||
        a.move - b.move,
    )
}

/**
 * The try of a miss that goes on where it was left. One that has failed does so only until the miss
 * returns, since it can then be solved at the first try again.
 */
export function openMissTry(record: PuzzleRecord, id: string, now: string): PuzzleTry | undefined {
  const waits = missStates(record, now).some(
    ({ puzzle, state }) => puzzle.id === id && state === 'later',
  )
  return openTry(
    record,
    (each) => each.source.kind === 'miss' && each.puzzle.id === id && (waits || !resultOf(each)),
  )
}

/** Those that were left half done come first. */
export function dueMisses(record: PuzzleRecord, now: string): MissState[] {
  const begun = record.tries.filter((each) => !resultOf(each) && each.moves.length > 0)
  const left = new Set(begun.map(({ puzzle }) => puzzle.id))
  const place = ({ puzzle }: Miss): number => Number(!left.has(puzzle.id))
  return missStates(record, now)
    .filter(({ state }) => state === 'due')
    .sort((a, b) => place(a) - place(b))
}
