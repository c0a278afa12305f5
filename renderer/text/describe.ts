import { cellName } from 'gemfall-core/internal/board'
import { type Move, type State, oneWayIn } from 'gemfall-core/internal/rules'
import type { Failure } from '../../electron/shared/contract.ts'
import { nameDate } from './dates.ts'
import { t } from './text.ts'

/** `Daily · 8 Mar`: a daily is never shown without its date. */
export function describeDaily(date: string): string {
  const { game, format } = t()
  return `${game.daily} · ${nameDate(date, 'short', format.locale)}`
}

/** For a screen reader, which cannot see whether the arrow has one head. */
export function describeHint(state: State, move: Move): string {
  const { hintPick, hintSwap, hintOneWay } = t().speech
  if (move.kind === 'pick') return hintPick(cellName(move.cell))
  return (oneWayIn(state, [move]) ? hintOneWay : hintSwap)(cellName(move.from), cellName(move.to))
}

/** The cause alone; `failure.source` says what it is about. */
export function describeFailure(failure: Failure): string {
  const words = t().problems
  switch (failure.kind) {
    case 'replay':
      return words.replay(failure.problem)
    case 'board':
      return words.board(failure.problem)
    case 'level':
      return t().levels.problem(failure.problem)
    case 'file':
      return words.file[failure.cause]
    case 'backup':
      return words.backup[failure.cause]
  }
}

/** The tag of a game that sets no record. */
export function describeAssisted({ assists }: { readonly assists: readonly string[] }): string {
  return assists.includes('gentle') ? t().players.gentle : t().common.assisted
}
