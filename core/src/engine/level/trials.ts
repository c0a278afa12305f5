// A bot's tries at a level, within a fixed amount of work, so that every machine plays the same ones.
import type { Work } from '../../base/work.ts'
import { modeOf } from '../../game/deal.ts'
import { type LevelFile, levelDeal, sizeOfRows } from '../../formats/level-file/index.ts'
import { isWon } from '../../rules/goals.ts'
import type { Level } from '../../rules/level.ts'
import type { Mode, State } from '../../rules/mode.ts'
import { type LevelBot, playingLevel } from './bots.ts'
import { starsAmong } from './stars.ts'

/** The shares of the wins that fall short of the second star, and of the third, as in the journey. */
const BELOW_STARS = [0.4, 0.8] as const

export interface LevelTry {
  /** The moves that the win took, or `null` for a loss. */
  readonly taken: number | null
  /** As the win's last wave left it, or at the end of a loss. */
  readonly state: State
  readonly mode: Mode
}

export interface Effort {
  readonly tries: number
  /** In steps of the rules, each weighed by `stepCost`. No try is begun after this much. */
  readonly work: number
}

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
  let work = 0
  while (tries.length < effort.tries && work < effort.work) {
    const deal = levelDeal(file, firstSeed + tries.length)
    const game = playingLevel(deal, bot, true)
    let step = game.next()
    for (; !step.done; step = game.next()) work += cost
    const { replay, state } = step.value
    tries.push({ taken: isWon(state) ? replay.moves.length : null, state, mode: modeOf(deal) })
    yield Math.min(1, Math.max(tries.length / effort.tries, work / effort.work))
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

/**
 * The stars that fit a level with these moves, from tries that had as many or more: each win is
 * played out with the moves that it would have had left. `null` if there is no such win.
 */
export function* starsFrom(
  tries: readonly LevelTry[],
  file: LevelFile,
  effort: Effort,
): Work<Level['stars'] | null> {
  const ends: State[] = []
  let work = 0
  for (const { taken, state: won, mode } of tries) {
    if (taken === null || taken > file.moves) continue
    let state: State = { ...won, movesLeft: file.moves - taken }
    for (; state.due !== null; work += stepCost(file)) state = mode.tick(state).state
    const done = Math.max(ends.push(state) / effort.tries, work / effort.work)
    if (done >= 1) break
    yield done
  }
  return ends.length > 0 ? starsAmong(ends, BELOW_STARS, file) : null
}
