import { type Deal, newDeal } from '../game/deal.ts'
import type { Replay } from '../game/replay.ts'
import { Session } from '../game/session.ts'
import type { ModeId } from '../rules/modes/registry.ts'
import { type Move, parseMove } from '../rules/move.ts'
import type { Options } from '../rules/options.ts'

/** Makes each move, given as it is or by its name, this long after the board has come to rest. */
export function played(deal: Deal, moves: readonly (Move | string)[], wait = 1000): Replay {
  const session = new Session(deal)
  for (const given of moves) {
    const move = typeof given === 'string' ? parseMove(given) : given
    session.advance(session.time + wait)
    if (!move || !session.play(move).ok) throw new Error(`${JSON.stringify(given)} is refused`)
    session.settle()
  }
  return session.replay()
}

/** An untimed match game from a position, in which `.` stands for gems that match nothing. */
export function positionDeal(
  mode: ModeId,
  rows: readonly string[],
  options: Partial<Options> = {},
): Deal {
  const board = rows.map((row, y) => {
    const cells = row.match(/.[+!]?/g) ?? []
    return cells.map((cell, x) => (cell === '.' ? 4 + ((x + 2 * y) % 4) : cell)).join('')
  })
  const size = { cols: rows[0]?.replaceAll(/[+!]/g, '').length, rows: rows.length }
  return { ...newDeal(mode, 1, { ...size, colours: 7, seconds: null, ...options }), board }
}
