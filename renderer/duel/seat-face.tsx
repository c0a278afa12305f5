import type { JSX } from 'preact'
import type { Seat } from 'gemfall-core/internal/game'
import { Face } from '../players/face.tsx'
import { players } from '../state/players.ts'

export type Mood = 'calm' | 'thinking' | 'pleased' | 'dismayed'

interface Props {
  readonly seat: Seat
  readonly mood?: Mood
}

/**
 * Twice as high as the text around it, unless CSS gives `.seat-face` a `font-size`.
 * A name always stands beside it, so a screen reader skips the picture.
 */
export function SeatFace({ seat, mood = 'calm' }: Props): JSX.Element {
  const face = 'bot' in seat ? undefined : players.value.find(({ id }) => id === seat.owner)?.face
  return (
    <span class="seat-face" data-mood={mood} aria-hidden="true">
      <Face face={face ?? { gem: 7, colour: 'lilac' }} />
    </span>
  )
}
