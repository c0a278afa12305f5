import type { Result } from '../base/result.ts'
import { Rng } from '../base/rng.ts'
import { tileAt } from '../board/board.ts'
import { type Cell, parseCell } from '../board/cell.ts'
import { boardFromRows } from '../board/rows.ts'
import { type Deal, newDeal } from '../game/deal.ts'
import { Session } from '../game/session.ts'
import type { GameEvent, WaveEvent } from '../rules/events.ts'
import type { MatchMode } from '../rules/match/ruleset.ts'
import type { MatchState } from '../rules/match/state.ts'
import { isMatching } from '../rules/match/swaps.ts'
import { type Move, parseMove } from '../rules/move.ts'
import type { Options } from '../rules/options.ts'

export function valueOf<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(`refused: ${JSON.stringify(result.error)}`)
  return result.value
}

export function errorOf<E>(result: Result<unknown, E>): E | null {
  return result.ok ? null : result.error
}

export function cell(name: string): Cell {
  const parsed = parseCell(name)
  if (!parsed) throw new Error(`${name} is not a cell`)
  return parsed
}

export function move(name: string): Move {
  const parsed = parseMove(name)
  if (!parsed) throw new Error(`${name} is not a move`)
  return parsed
}

export function wavesOf(events: readonly GameEvent[]): WaveEvent[] {
  return events.filter((event) => event.kind === 'wave')
}

export function kindsOf(events: readonly GameEvent[]): string[] {
  return events.map(({ kind }) => kind)
}

/** A match game at its start, but on this board. */
export function stateOn(
  mode: MatchMode,
  rows: readonly string[],
  options: Partial<Options> = {},
  seed = 1,
): MatchState {
  const board = boardFromRows(rows)
  const size = { cols: board.cols, rows: board.rows }
  return {
    ...mode.start({ options: { ...mode.defaults, ...size, ...options }, seed }).state,
    board,
  }
}

export function collapseOn(rows: readonly string[], options: Partial<Options> = {}): Session {
  const size = { cols: rows[0]?.length ?? 0, rows: rows.length }
  return new Session({ ...newDeal('collapse', 0, { ...size, ...options }), board: rows })
}

/** A move that clears something, if there is one; a pair of specials before any other. */
export function eagerMove(session: Session, rng: Rng): Move | undefined {
  const { board } = session.state
  const moves = session.moves().filter((each) => each.kind === 'pick' || isMatching(board, each))
  const pairs = moves.filter(
    (each) =>
      each.kind === 'swap' && tileAt(board, each.from)?.special && tileAt(board, each.to)?.special,
  )
  return moves.length === 0 ? undefined : rng.pick(pairs.length > 0 ? pairs : moves)
}

/** Tries a move every `pace` milliseconds or so, cascade or not, until the game or the time ends. */
export function playEagerly(
  deal: Deal,
  pace: number,
  until = Infinity,
): { session: Session; events: GameEvent[] } {
  const session = new Session(deal)
  const rng = new Rng(deal.seed)
  const events = [...session.opening]
  while (!session.state.over && session.time < until) {
    const next = eagerMove(session, rng)
    if (next) events.push(...valueOf(session.play(next)))
    events.push(...session.advance(session.time + (pace >> 1) + rng.below(pace)))
  }
  return { session, events }
}
