import type { JSX } from 'preact'
import { seatsOf, winnerOf } from 'gemfall-core/internal/game'
import { type Side, duelOf } from 'gemfall-core/internal/rules'
import { SeatFace } from '../../../duel/seat-face.tsx'
import type { Parting } from '../../curtain.ts'
import type { InPlay } from '../kind.ts'
import { describeWinner, isBot, placesOf } from './sides.ts'
import '../moment.css'
import './flood.css'

const LOOK_MS = 1450

const isGivenUp = ({ label }: InPlay): boolean => label.peek().versus?.gaveUp !== undefined

function winnerIn(live: InPlay): Side | null {
  const { scores } = duelOf(live.round.session.state)
  return winnerOf(live.label.peek(), { scores, complete: !isGivenUp(live) })
}

export function parting(live: InPlay): Parting {
  const winner = winnerIn(live)
  if (winner === null) return { lookMs: LOOK_MS, gems: 'drop', cue: 'drawn' }
  return isBot(seatsOf(live.start.game)[winner])
    ? { lookMs: LOOK_MS, gems: 'drop', cue: 'lost' }
    : { lookMs: LOOK_MS, gems: 'fly', cue: 'duelWon' }
}

/** The winner's colour floods the board from their side, and they take a bow. A draw splits it. */
export function Flood({ live }: { live: InPlay }): JSX.Element | null {
  const { game } = live.start
  // Whoever gives up goes straight to the results.
  if (isGivenUp(live)) return null
  const winner = winnerIn(live)
  const places = placesOf(game)
  const sides = winner === null ? places : [winner]
  return (
    <div class="moment-of duel-end" data-split={winner === null || undefined} aria-hidden="true">
      <div class="tides">
        {sides.map((side) => (
          <i key={side} data-side={side} data-place={places.indexOf(side)} />
        ))}
      </div>
      <div class="bows">
        {sides.map((side) => (
          <span key={side} data-side={side} data-place={places.indexOf(side)}>
            <SeatFace seat={seatsOf(game)[side]} mood={winner === null ? 'calm' : 'pleased'} />
          </span>
        ))}
      </div>
      <p class="moment-plate" data-side={winner ?? undefined}>
        {describeWinner(game, winner)}
      </p>
    </div>
  )
}
