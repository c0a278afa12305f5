import type { Special } from '../../board/board.ts'
import { type Deal, modeOf } from '../../game/deal.ts'
import { type MatchMode, asMatchMode } from '../../rules/match/ruleset.ts'
import type { MatchState } from '../../rules/match/state.ts'
import type { State } from '../../rules/mode.ts'
import type { Move } from '../../rules/move.ts'
import { encodeSwap, specialsOf } from '../look-ahead/codes.ts'
import { LookAhead, rulesOf } from '../look-ahead/look-ahead.ts'
import type { Trail } from '../look-ahead/trail.ts'
import type { Choice } from '../verdict.ts'
import { type Outlook, Outlooks } from './outlook.ts'
import { isMatchState } from './swap-rater.ts'
import { SET_UP_SHARE, SPECIAL_WORTH } from './weights.ts'

const PARTS = ['firstWave', 'cascade', 'made', 'madeAtOnce', 'spent', 'sideBySide'] as const

/** A swap's worth, taken apart. All of it is beyond what the board would have done if left alone. */
export interface Appraisal extends Choice {
  /** Taken by its first wave. */
  readonly gems: number
  /** In its chain, as far as the gems in sight go. */
  readonly waves: number
  /** What the waves after the first score, those of a chain under way included. */
  readonly later: number
  /** The cells that new gems will fill. */
  readonly blanks: number
  /** The two specials that it swaps, if it does. */
  readonly pair: readonly Special[]
  /** It leaves two specials as neighbours. */
  readonly leavesPair: boolean
  /** Shares of `worth`, in points. */
  readonly parts: Readonly<Record<(typeof PARTS)[number], number>>
  /** The first wave sets off a special. */
  readonly firesAtOnce: boolean
}

/** Takes each of `others` out once. */
export function without<T>(items: readonly T[], others: readonly T[]): T[] {
  const left = [...items]
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1)
  return left
}

const madeAtOnceIn = ({ made, madeAtOnce }: Trail): Special[] =>
  specialsOf(made.slice(0, madeAtOnce))
const worthOf = (specials: readonly Special[]): number =>
  specials.reduce((sum, special) => sum + SPECIAL_WORTH[special], 0)

/** Says what the swaps in one position come to. It is slower than a rater, and tells more. */
export class Appraiser {
  readonly state: MatchState
  readonly #mode: MatchMode
  readonly #at: number
  readonly #outlooks: Outlooks

  constructor(deal: Deal, state: State, at: number) {
    if (!isMatchState(state)) throw new RangeError('swaps are appraised on a match board')
    this.state = state
    this.#mode = asMatchMode(modeOf(deal))
    this.#at = at
    const ahead = new LookAhead(rulesOf(this.#mode.rules, state.options))
    this.#outlooks = new Outlooks(ahead.load(state.board, state), state.colours)
  }

  /** `null` if the rules refuse the swap. A sequel is taken on trust. */
  appraise(move: Move, sequel?: Move): Appraisal | null {
    const played = this.#mode.play(this.state, move, this.#at)
    if (!played.ok || move.kind !== 'swap') return null
    const swap = encodeSwap(move)
    return sequel?.kind === 'swap'
      ? this.#of(move, [sequel], this.#outlooks.afterSetUp(swap, encodeSwap(sequel)), SET_UP_SHARE)
      : this.#of(move, [], this.#outlooks.after(swap), 1)
  }

  #of(move: Move, sequel: readonly Move[], outlook: Outlook, share: number): Appraisal {
    const { rules } = this.#mode
    const { movesLeft = Infinity } = this.state
    const { idle } = this.#outlooks
    const { trail } = outlook
    const inPoints = (tiles: number): number => tiles * share * rules.pointsPerTile
    const firstCleared = without(trail.clearedAtOnce, idle.trail.clearedAtOnce)
    const gems = firstCleared.length
    const sure = outlook.sure - idle.sure
    const firstWave = gems * outlook.firstCombo
    const made = without(specialsOf(trail.made), specialsOf(idle.trail.made))
    const spent = specialsOf(without(trail.spent, idle.trail.spent))
    const neighbours = outlook.sideBySide - idle.sideBySide
    // After the last move nobody can swap two specials, so they gain nothing by being neighbours.
    const sideBySide = movesLeft > 1 + sequel.length ? neighbours : 0
    return {
      move,
      sequel,
      worth: Math.round(inPoints(outlook.worth - idle.worth - neighbours + sideBySide)),
      points: sure * rules.pointsPerTile,
      made,
      spent,
      gems,
      waves: outlook.waves,
      later: (outlook.sure - trail.clearedAtOnce.length * outlook.firstCombo) * rules.pointsPerTile,
      blanks: outlook.blanks,
      pair: outlook.pair,
      leavesPair: outlook.sideBySide > 0,
      firesAtOnce: specialsOf(firstCleared).length > 0,
      parts: {
        firstWave: inPoints(firstWave),
        cascade: inPoints(sure - firstWave),
        made: inPoints(worthOf(made)),
        madeAtOnce: inPoints(worthOf(without(madeAtOnceIn(trail), madeAtOnceIn(idle.trail)))),
        spent: inPoints(worthOf(spent)),
        sideBySide: inPoints(sideBySide),
      },
    }
  }
}

/** A match as the swap that began it: its worth is shared among all the swaps that it took. */
export function asSetUp(match: Appraisal, move: Move, sequel: readonly Move[]): Appraisal {
  const swaps = 1 + sequel.length
  const parts = { ...match.parts }
  for (const part of PARTS) parts[part] /= swaps
  return { ...match, move, sequel, worth: Math.round(match.worth / swaps), parts }
}

/**
 * A swap that throws a special away can be worth less than nothing. It is shown as worth what it
 * scores, so this much is added to it and to the move that it is compared with.
 */
export function liftOf({ points, worth, sequel }: Choice): number {
  return Math.max(0, Math.round(Math.max(0, points) / (1 + sequel.length)) - worth)
}

export function choiceOf({ move, sequel, worth, points, made, spent }: Choice, lift = 0): Choice {
  return { move, sequel, worth: worth + lift, points: Math.max(0, points), made, spent }
}
