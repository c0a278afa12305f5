// A duel in words, wherever one is listed or shared.
import {
  type Game,
  type Outcome,
  type Seated,
  isRated,
  sideOf,
  winnerOf,
} from 'gemfall-core/internal/game'
import { resultFor } from 'gemfall-core/internal/progress'
import { type BySide, type Side, leadOf, otherSide, sideAhead } from 'gemfall-core/internal/rules'
import type { SavedGame } from '../../electron/shared/contract.ts'
import { t } from '../text/text.ts'
import { isolated } from '../ui/player-name.tsx'
import { nameOfSide } from './names.ts'

/** A summary is one. A duel that waits is not `complete`. */
export interface Told extends Seated, Pick<Outcome, 'scores' | 'complete'> {
  readonly headStart?: BySide<number> | undefined
}

const nameOf = (duel: Seated, side: Side): string => isolated(nameOfSide(duel, side))

/** `Ada beat Pip`, as this side would say it. */
export function describeResult(duel: Told, side: Side): string {
  const winner = winnerOf(duel, duel)
  const result = duel.complete || winner !== null ? resultFor(side, winner) : 'open'
  return t().duelRecords.result[result](nameOf(duel, side), nameOf(duel, otherSide(side)))
}

/** This side's first. */
export function describeScores({ scores = [0, 0] }: Pick<Told, 'scores'>, side: Side): string {
  return [scores[side], scores[otherSide(side)]].map(t().format.number).join('\u00a0–\u00a0')
}

export function describeDuel(duel: Told, side: Side): string {
  return `${describeResult(duel, side)}, ${describeScores(duel, side)}`
}

/** `Ada against Pip, 120 – 340`. */
export function describeWaiting({ game, scores }: SavedGame, player: string): string {
  return describeDuel({ ...game, ...(scores && { scores }), complete: false }, sideOf(game, player))
}

export function describeGivingUp(game: Game, player: string): string {
  const { duel } = t()
  const help = duel.giveUpHelp(nameOf(game, otherSide(sideOf(game, player))))
  return isRated(game) ? `${help} ${duel.givingUpIsRated}` : help
}

/** What the scores do not tell. */
export function duelNotes(duel: Told): string[] {
  const { duelRecords } = t()
  const { headStart = [0, 0], versus, complete } = duel
  const helped = sideAhead(headStart)
  const gaveUp = complete ? undefined : versus?.gaveUp
  return [
    ...(gaveUp === undefined ? [] : [duelRecords.gaveUp(nameOf(duel, gaveUp))]),
    ...(helped === null
      ? []
      : [duelRecords.headStart(nameOf(duel, helped), leadOf(helped, headStart))]),
  ]
}
