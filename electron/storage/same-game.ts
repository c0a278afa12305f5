import { type Game, type Outcome, sameDeal } from 'gemfall-core/internal/game'
import { moveName } from 'gemfall-core/internal/rules'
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

/** Each move ends with a comma, so that one list starts with another only if its moves do. */
export function movesOf({ replay }: Game): string {
  return replay.moves.map(({ at, move }) => `${at} ${moveName(move)},`).join('')
}

export function baseId(id: string): string {
  return id.replace(MARK, '')
}

export function markedId({ game, outcome }: CheckedGame): string {
  const mark = digest(`${game.replay.deal.seed} ${outcome.score} ${movesOf(game)}`).slice(0, 10)
  return `${baseId(game.id).slice(0, MAX_BASE_LENGTH)}-alt-${mark}`
}

/** Whether `later` is `earlier`, as it was or played on. */
export function continues(later: Game, earlier: Game): boolean {
  return (
    baseId(later.id) === baseId(earlier.id) &&
    sameDeal(later.replay.deal, earlier.replay.deal) &&
    movesOf(later).startsWith(movesOf(earlier))
  )
}

export function samePlay(a: CheckedGame, b: CheckedGame): boolean {
  return markedId(a) === markedId(b) && sameDeal(a.game.replay.deal, b.game.replay.deal)
}
