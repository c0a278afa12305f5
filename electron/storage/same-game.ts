import { type Work, atOnce } from 'gemfall-core/internal/base'
import { writingMoves } from 'gemfall-core/internal/formats'
import { type Game, type Outcome, sameDeal, startsWithMoves } from 'gemfall-core/internal/game'
import { digest } from './json.ts'

// A saved game can go to another machine and be played on at both, so one id may name several
// games. All but the first are stored under the id with a mark that follows from their moves.

const MARK = /-alt-[0-9a-f]{10}$/
/** With its mark, an id has at most 64 characters. */
const MAX_BASE_LENGTH = 49

export interface CheckedGame {
  readonly game: Game
  readonly outcome: Outcome
}

export function movesOf({ replay }: Game): string {
  return atOnce(writingMoves(replay.moves))
}

export function baseId(id: string): string {
  return id.replace(MARK, '')
}

function stemOf({ id }: Game): string {
  return baseId(id).slice(0, MAX_BASE_LENGTH)
}

export function* markingId({ game, outcome }: CheckedGame): Work<string> {
  const { deal, moves } = game.replay
  const mark = digest(`${deal.seed} ${outcome.score} ${yield* writingMoves(moves)}`).slice(0, 10)
  return `${stemOf(game)}-alt-${mark}`
}

function playsOn({ replay: later }: Game, { replay: earlier }: Game): boolean {
  return sameDeal(later.deal, earlier.deal) && startsWithMoves(later.moves, earlier.moves)
}

/** Whether `later` is `earlier`, as it was or played on. */
export function continues(later: Game, earlier: Game): boolean {
  return baseId(later.id) === baseId(earlier.id) && playsOn(later, earlier)
}

export function samePlay(a: CheckedGame, b: CheckedGame): boolean {
  return (
    stemOf(a.game) === stemOf(b.game) &&
    a.outcome.score === b.outcome.score &&
    a.game.replay.moves.length === b.game.replay.moves.length &&
    playsOn(a.game, b.game)
  )
}
