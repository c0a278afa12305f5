import { atOnce } from 'gemfall-core/internal/base'
import {
  CASUAL_AIMS,
  type LevelBot,
  measuring,
  tryLevel,
  winRate,
} from 'gemfall-core/internal/engine'
import {
  type LevelDraft,
  type LevelFile,
  describeLevelProblem,
  levelCode,
  readLevelFile,
} from 'gemfall-core/internal/formats'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { generating } from 'gemfall-core/internal/workshop'
import { median } from './median.ts'
import { timed } from './timed.ts'

const LEVELS = 30
/** The generator was tuned on lower seeds. */
const FIRST_SEED = 20_001
const TRIES = 100
const ENGINE_LEAST = 0.6
/** Surprise me's, and the ends of the range. */
const AIMS = [0.9, ...Object.values(CASUAL_AIMS), 0.25]

const percent = (share: number): string => `${Math.round(100 * share)}%`
const span = (shares: readonly number[]): string =>
  `${percent(median(shares))} (${percent(Math.min(...shares))} to ${percent(Math.max(...shares))})`
const won = (file: LevelFile, bot: LevelBot): number => winRate([...tryLevel(file, bot, TRIES, 1)])

function openBoard(head: string): LevelDraft {
  const read = readLevelFile(`${head}\n${`${'. '.repeat(9)}\n`.repeat(9)}`)
  if (!read.ok) throw new Error(describeLevelProblem(read.error))
  return read.value
}

function timeMeasure(): void {
  const drafts = {
    'level 8': journeyLevel(8),
    'level 38': journeyLevel(38),
    'one move': openBoard('moves: 1\ngoals: 3 ruby'),
    'never won, 200 moves, 4 colours': openBoard('moves: 200\ncolours: 4\ngoals: 9000 ruby'),
    'never won, 200 moves, 7 colours': openBoard('moves: 200\ncolours: 7\ngoals: 9000 ruby'),
    'won at once, 200 moves, 4 colours': openBoard('moves: 200\ncolours: 4\ngoals: 3 ruby'),
  }
  const [baseline] = timed(() => won(journeyLevel(8), 'engine'))
  console.log(`Measure on 9×9, beside ${TRIES} tries of the engine at level 8.`)
  console.table(
    Object.entries(drafts).map(([level, draft]) => {
      const [ms, { tries }] = timed(() => atOnce(measuring(draft)))
      return { level, ms: Math.round(ms), ratio: Number((ms / baseline).toFixed(2)), ...tries }
    }),
  )
}

/** `npm run bench -- workshop [LEVELS [FIRST-SEED]]`; with no levels, Measure alone. */
export async function run(args: string[]): Promise<void> {
  const [levels = LEVELS, firstSeed = FIRST_SEED] = args.map(Number)
  timeMeasure()
  if (levels === 0) return
  console.log(`${levels} levels for each aim, from seed ${firstSeed}; ${TRIES} tries by each bot.`)
  console.table(
    AIMS.map((aim, turn) => {
      const made = Array.from({ length: levels }, (_, index) =>
        timed(() => atOnce(generating({ seed: firstSeed + turn * levels + index, aim }))),
      )
      const shares = (bot: LevelBot): number[] => made.map(([, file]) => won(file, bot))
      const [times, engine] = [made.map(([ms]) => Math.round(ms)), shares('engine')]
      if (Math.min(...engine) < ENGINE_LEAST) process.exitCode = 1
      return {
        aim: percent(aim),
        casual: span(shares('casual')),
        engine: span(engine),
        random: span(shares('random')),
        'median ms': median(times),
        'longest ms': Math.max(...times),
        'longest code': Math.max(...made.map(([, file]) => levelCode(file).length)),
      }
    }),
  )
}
