import { BANK } from '../bank/index.ts'
import { earlierFirst } from '../game/owned.ts'
import { type PuzzleRecord, enterRush, enterTry, noPuzzles } from '../progress/puzzle-record.ts'
import { type PuzzleTry, newTry, outlineOf, withSteps } from '../progress/puzzle-tries.ts'
import type { Rush } from '../progress/rush.ts'

/** On the local calendar. */
export const hour = (number: number) => new Date(2026, 0, 1, number)

/** A try at that hour, passed unless `change` says otherwise. Each number has a puzzle of its own. */
export function tried(
  number: number,
  change: Partial<PuzzleTry> = {},
  when = hour(number),
): PuzzleTry {
  const start = newTry({
    id: `try-${String(number).padStart(6, '0')}`,
    name: 'Ada',
    owner: 'ada',
    at: when.toISOString(),
    puzzle: BANK[(number * 37) % BANK.length]!,
    source: { kind: 'rated' },
  })
  return withSteps({ ...start, order: number, opened: number }, { solved: true, ...change }, when)
}

export function recordOf(...entries: (PuzzleTry | Rush)[]): PuzzleRecord {
  const record = noPuzzles()
  for (const entry of entries.toSorted(earlierFirst)) {
    if ('source' in entry) enterTry(record, outlineOf(entry))
    else enterRush(record, entry)
  }
  return record
}
