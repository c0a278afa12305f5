import type { Work } from '../base/work.ts'
import { MAX_MOVES } from '../game/replay.ts'
import { type Move, type TimedMove, moveName, parseMove } from '../rules/move.ts'

// A list of moves as one text, such as `0 a7 b7,585 b6 c6,`. As objects they take five times the
// room, and a long game's take longer to copy than a window may stand still.

export const MOVES_A_STEP = 1000
const TIME = /^\d{1,15}$/

/** Each move after its time, as a replay file lists them. */
export function spellMove({ at, move }: TimedMove): string {
  return `${at} ${moveName(move)}`
}

/** Each move ends with a comma, so that one text starts with another only if its moves do. */
export function* writingMoves(moves: readonly TimedMove[]): Work<string> {
  return moves.length > 0 ? `${yield* joiningMoves(moves, ',')},` : ''
}

export function* joiningMoves(moves: readonly TimedMove[], separator: string): Work<string> {
  const parts: string[] = []
  for (let first = 0; first < moves.length; first += MOVES_A_STEP) {
    const some = moves.slice(first, first + MOVES_A_STEP)
    parts.push(some.map(spellMove).join(separator))
    yield (first + some.length) / moves.length
  }
  return parts.join(separator)
}

/** Like `parseMove`. A long game makes each move many times, and they are then all one object. */
export function moveParser(): (name: string) => Move | null {
  const known = new Map<string, Move | null>()
  return (name) => {
    if (!known.has(name)) known.set(name, parseMove(name))
    return known.get(name) ?? null
  }
}

/** `null` if any move cannot be read, or there are too many. */
export function* readingMoves(text: string): Work<TimedMove[] | null> {
  const moves: TimedMove[] = []
  const parse = moveParser()
  for (let start = 0; start < text.length;) {
    const [space, comma] = [text.indexOf(' ', start), text.indexOf(',', start)]
    if (space < 0 || comma < space || moves.length === MAX_MOVES) return null
    const [at, move] = [text.slice(start, space), parse(text.slice(space + 1, comma))]
    if (!move || !TIME.test(at)) return null
    start = comma + 1
    if (moves.push({ at: Number(at), move }) % MOVES_A_STEP === 0) yield start / text.length
  }
  return moves
}
