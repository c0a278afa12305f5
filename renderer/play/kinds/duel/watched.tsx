import type { JSX } from 'preact'
import { type SharedGame, seatsOf, winnerOf } from 'gemfall-core/internal/game'
import { type State, duelOf, sideAhead, swapsLeftFor } from 'gemfall-core/internal/rules'
import { SeatFace } from '../../../duel/seat-face.tsx'
import { t } from '../../../text/text.ts'
import { Digits } from '../../../ui/figure.tsx'
import type { WatchedProps } from '../kind.ts'
import { nameOf, placesOf } from './sides.ts'
import './watched.css'

/** It has been played out, or has come to where it was given up. */
function hasEnded(
  { replay, versus }: SharedGame,
  { over, settled, movesLeft = 0 }: State,
): boolean {
  const isLast = movesLeft + replay.moves.length === replay.deal.options.moves
  return over || (isLast && settled && versus?.gaveUp !== undefined)
}

/** Both sides, whose swap it is and who leads; at the end, who has won. A watcher is never "you". */
export function Watched({ game, state }: WatchedProps): JSX.Element {
  const { duel, duelRecords, format } = t()
  const { scores, mover } = duelOf(state)
  const ended = hasEnded(game, state)
  const winner = ended ? winnerOf(game, { scores, complete: state.over }) : null
  const [ahead, by] = [sideAhead(scores), Math.abs(scores[0] - scores[1])]
  const lit = ended ? winner : mover

  const describe = (): [headline: string, detail: string] => {
    const lead = ahead === null ? duel.level : duel.leads(nameOf(game, ahead), by)
    if (!ended) return [duel.turnOf(nameOf(game, mover)), lead]
    if (winner === null) return [duel.drawn, '']
    const gaveUp = state.over ? undefined : game.versus?.gaveUp
    const how = gaveUp === undefined ? duel.byPoints(by) : duelRecords.gaveUp(nameOf(game, gaveUp))
    return [duel.wins(nameOf(game, winner)), how]
  }
  const [headline, detail] = describe()

  return (
    <div class="watched-duel">
      {placesOf(game).map((side) => (
        <div key={side} class="card" data-side={side} aria-current={side === lit}>
          <SeatFace
            seat={seatsOf(game)[side]}
            mood={winner === null ? 'calm' : side === winner ? 'pleased' : 'dismayed'}
          />
          <b aria-hidden="true">{nameOf(game, side)}</b>
          <output aria-label={duel.scoreOf(nameOf(game, side))} aria-live="off">
            <Digits text={format.number(scores[side])} />
          </output>
          <small>{duel.swapsLeft(swapsLeftFor(side, state.movesLeft ?? 0))}</small>
        </div>
      ))}
      <output aria-label={duel.turn} aria-live="off" data-side={lit ?? undefined}>
        <b>{headline}</b> <span>{detail}</span>
      </output>
    </div>
  )
}
