import { type Game, Session, activityRules, modeOf, withAssists } from 'gemfall-core/internal/game'
import { rulesetOf } from './rulesets/rulesets.ts'
import { continueGame } from './start-game.ts'

/** The game is over because its last move left nothing to play, and that move could be taken back. */
export function isDeadEnd(game: Game): boolean {
  const { deal, moves } = game.replay
  if (!modeOf(deal).canUndo || moves.length === 0 || !activityRules(game).counts) return false
  return rulesetOf(deal).isStuck?.(Session.resume(game.replay).state) ?? false
}

/**
 * The finished game has been stored, and stays as it is, so nothing is risked. What goes on is
 * another, assisted one, which has the same moves but the last.
 */
export function undoLastMove({ replay, hinted = [], ...label }: Game): Promise<void> {
  const moves = replay.moves.slice(0, -1)
  const kept = hinted.filter((index) => index < moves.length)
  return continueGame({
    ...withAssists({ ...label, replay: { ...replay, moves } }, ['undo']),
    id: crypto.randomUUID(),
    undone: replay.moves.slice(-1).map(({ move }) => move),
    ...(kept.length > 0 && { hinted: kept }),
  })
}
