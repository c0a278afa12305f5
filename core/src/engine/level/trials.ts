// A bot's tries at a level, within a fixed amount of work, so that every machine plays the same ones.
import type { Work } from '../../base/work.ts'
import { type LevelFile, levelDeal, sizeOfRows } from '../../formats/level-file/index.ts'
import type { LevelBot } from './bots.ts'
import { type LevelTry, quickTry } from './quick-try.ts'

/** As `gemfall levels` has it, so that the two agree. */
export const FIRST_TRY_SEED = 1

interface Effort {
  readonly tries: number
  /** So many wins are enough. */
  readonly wins?: number
  /** In steps of the rules, each weighed by `stepCost`. No try is begun after this much. */
  readonly work: number
}

/** For Measure, and for the stars that a level leaves to the bots. */
export const EFFORTS = {
  casual: { tries: 100, work: 450_000 },
  engine: { tries: 30, work: 110_000 },
  random: { tries: 20, work: 70_000 },
} satisfies Record<string, Effort>

/** A step takes longer on a large board, and far longer with four colours, whose waves are large. */
function stepCost({ level, colours }: LevelFile): number {
  const { cols, rows } = sizeOfRows(level.rows)
  return cols * rows * (colours > 4 ? 1 : 3)
}

/** On the seeds from `firstSeed` on. */
export function* tryingLevel(
  file: LevelFile,
  bot: LevelBot,
  effort: Effort,
  firstSeed: number,
): Work<LevelTry[]> {
  const tries: LevelTry[] = []
  const cost = stepCost(file)
  let [work, wins] = [0, 0]
  const done = (): number =>
    Math.min(
      1,
      Math.max(tries.length / effort.tries, wins / (effort.wins ?? Infinity), work / effort.work),
    )
  while (done() < 1) {
    const tried = quickTry(levelDeal(file, firstSeed + tries.length), bot)
    // The generator's patience is counted in these yields.
    for (let step = 0; step < tried.steps; step++, work += cost) yield done()
    tries.push(tried)
    wins += Number(tried.taken !== null)
  }
  return tries
}

/** The share of the tries that were won within so many moves. */
export function wonWithin(tries: readonly LevelTry[], moves: number): number {
  return tries.filter(({ taken }) => taken !== null && taken <= moves).length / tries.length
}

/** The limit under which these tries come nearest to this share of wins; of equals, the lowest. */
export function movesFor(tries: readonly LevelTry[], share: number): number | undefined {
  const off = (moves: number): number => Math.abs(wonWithin(tries, moves) - share)
  return tries
    .flatMap(({ taken }) => taken ?? [])
    .toSorted((a, b) => off(a) - off(b) || a - b)
    .at(0)
}
