import { findTile, tileAt } from 'gemfall-core/internal/board'
import type { GameEvent } from 'gemfall-core/internal/rules'
import { describeCell } from '../../../board/grid.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import type { Round } from '../../round.ts'

const WARNINGS = [30, 10, 5]
const MOVE_WARNINGS = [10, 5, 3, 2, 1]

/**
 * Speaks once for a whole chain, when the board has settled. Where the score and the moves left are
 * not one player's, `credit` says whose the points are.
 */
export function narrateSwaps(round: Round, credit?: (gained: number) => string): void {
  const { session } = round
  let told = session.state.score
  let swapped = false
  let made = new Set<number>()
  let warned = round.secondsLeft.peek()

  const hear = (event: GameEvent) => {
    const { game, board } = t()
    if (event.kind === 'swap' || event.kind === 'restore') swapped = event.kind === 'swap'
    else if (event.kind === 'newColour') announce(game.newColour(board.colours[event.colour]))
    else if (event.kind === 'reshuffle') announce(game.reshuffle)
    else if (event.kind === 'timeUp') announce(game.timeUp)
    else if (event.kind === 'wave') for (const { tile } of event.made) made.add(tile.id)
  }

  const sumUp = () => {
    const { speech } = t()
    const { score, combo, board, movesLeft = 0 } = session.state
    if (score > told) announce(credit?.(score - told) ?? speech.chain(score - told, combo, score))
    else if (swapped) announce(speech.swapped)
    for (const id of made) {
      const cell = findTile(board, id)
      if (cell) announce(speech.made(describeCell(cell, tileAt(board, cell))))
    }
    if (swapped && !credit && MOVE_WARNINGS.includes(movesLeft))
      announce(speech.movesLeft(movesLeft))
    told = score
    swapped = false
    made = new Set()
  }

  round.listen({
    events(events) {
      for (const event of events) hear(event)
      if (session.state.settled) sumUp()
    },
    refused: (refusal) => refusal === 'no-match' && announce(t().speech.noMatch),
    frame() {
      const left = round.secondsLeft.peek()
      if (left !== null && left !== warned && WARNINGS.includes(left))
        announce(t().speech.secondsLeft(left))
      warned = left
      return null
    },
  })
}
