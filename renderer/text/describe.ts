import type { Deal } from 'gemfall-core/internal/game'
import type { Summary } from 'gemfall-core/internal/progress'
import { MODES } from 'gemfall-core/internal/rules'
import type { Failure } from '../../electron/shared/contract.ts'
import { nameDate } from './dates.ts'
import { clock } from './formats.ts'
import { t } from './text.ts'

type Named = Pick<Summary, 'mode' | 'level'>

/** Of a deal or a summary: `Blitz`, or `Level 12`. */
export function describeTitle({ mode, level }: Named): string {
  return level ? t().journey.level(level.number) : t().modes[mode].title
}

export function levelName(level: NonNullable<Named['level']>): string {
  return t().levels.name(level)
}

/** `8×8 · 1:00`, with whatever else differs from the mode's usual options. A level has its name. */
export function describeOptions({
  mode,
  options,
  board,
  level,
}: Named & Pick<Deal, 'options' | 'board'>): string {
  const { defaults, limits, offered } = MODES[mode]
  const words = t().options
  const { cols, rows, colours, seconds, moves } = options
  if (level) return [levelName(level), words.moveCount(moves ?? 0)].filter(Boolean).join(' · ')
  if (board) return `${cols}×${rows} · ${t().history.boardFile}`
  return [
    `${cols}×${rows}`,
    (offered.includes('colours') || colours !== defaults.colours) && words.colourCount(colours),
    moves
      ? words.moveCount(moves)
      : limits.seconds && (seconds === null ? words.untimed : clock(seconds)),
    options.specials === false && words.off.specials,
    options.closeColumns === false && words.off.closeColumns,
    options.clearable === false && words.off.clearable,
  ]
    .filter(Boolean)
    .join(' · ')
}

/** `Daily · 8 Mar`: a daily is never shown without its date. */
export function describeDaily(date: string): string {
  const { game, format } = t()
  return `${game.daily} · ${nameDate(date, 'short', format.locale)}`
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
