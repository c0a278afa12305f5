import { MAX_SEED } from '../../base/rng.ts'
import { type LevelFile, levelDeal } from '../../formats/level-file/index.ts'
import { type LevelBot, movesToWin } from './bots.ts'

/** For each try, on the seeds from `firstSeed` on, the moves that the bot took to win, or `null`. */
export function* tryLevel(
  file: LevelFile,
  bot: LevelBot,
  tries: number,
  firstSeed: number,
): Generator<number | null> {
  for (let turn = 0; turn < tries; turn++)
    yield movesToWin(levelDeal(file, (firstSeed + turn) % (MAX_SEED + 1)), bot)
}

/** The share of the tries that were won, within so many moves. */
export function winRate(tries: readonly (number | null)[], moves = Infinity): number {
  return tries.filter((taken) => taken !== null && taken <= moves).length / tries.length
}
