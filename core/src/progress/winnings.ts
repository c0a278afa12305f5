import { type Medal, higherMedal } from '../engine/bots/medals.ts'
import { type ModeId, isModeId } from '../rules/modes/registry.ts'
import type { OwnDuel } from './duels.ts'
import { journeyOf } from './journey.ts'
import { ladderOf } from './ladder.ts'
import type { PuzzleRecord } from './puzzle-record.ts'
import type { Winnings } from './rewards.ts'
import type { Summary } from './summary.ts'

/** `medals` are the best by the key of each table, which starts with its mode. */
export function winningsOf(
  levels: readonly Pick<Summary, 'level' | 'stars'>[],
  medals: Readonly<Record<string, Medal>>,
  puzzles: Pick<PuzzleRecord, 'passed'>,
  duels: readonly OwnDuel[],
): Winnings {
  const best: Partial<Record<ModeId, Medal>> = {}
  for (const [table, medal] of Object.entries(medals)) {
    const [mode = ''] = table.split('-')
    if (isModeId(mode)) best[mode] = higherMedal(best[mode], medal) ?? medal
  }
  return {
    stars: journeyOf(levels).total,
    medals: best,
    puzzles: puzzles.passed,
    duels: ladderOf(duels).beaten.length,
  }
}
