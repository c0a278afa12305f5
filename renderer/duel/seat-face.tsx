import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import type { DuelBot, Seat } from 'gemfall-core/internal/game'
import type { Face as Features } from '../../electron/shared/player.ts'
import { Face } from '../players/face.tsx'
import { players } from '../state/players.ts'
import { CHARACTERS } from './characters.tsx'
import { INK, type Mood, Sign } from './features.tsx'
import './seat-face.css'

export type { Mood }

/** For someone who does not play at this computer. */
const STRANGER: Features = { gem: 7, colour: 'lilac' }

function Bot({ bot, mood }: { bot: DuelBot; mood: Mood }): JSX.Element {
  const id = useId()
  const { ground, Portrait } = CHARACTERS[bot]
  return (
    <>
      {/* Shoulders end at the disc's edge, while ears and horns stand out over it. */}
      <clipPath id={id}>
        <path d="M-4-4h72v48h-7.8a30 30 0 01-56.4 0H-4z" />
      </clipPath>
      <circle cx="32" cy="33.8" r="30" fill={ground} stroke="none" />
      <g clip-path={`url(#${id})`}>
        <Portrait mood={mood} />
      </g>
    </>
  )
}

interface Props {
  readonly seat: Seat
  readonly mood?: Mood
}

/**
 * About twice as high as the text around it, unless CSS gives `.seat-face` a `font-size`.
 * A name always stands beside it, so a screen reader skips the picture.
 */
export function SeatFace({ seat, mood = 'calm' }: Props): JSX.Element {
  return (
    <span class="seat-face" data-mood={mood} aria-hidden="true">
      {!('bot' in seat) && (
        <Face face={players.value.find(({ id }) => id === seat.owner)?.face ?? STRANGER} />
      )}
      <svg
        viewBox="0 0 64 64"
        fill="none"
        stroke={INK}
        stroke-width="1.4"
        stroke-linejoin="round"
        stroke-linecap="round"
      >
        {'bot' in seat && <Bot bot={seat.bot} mood={mood} />}
        <Sign mood={mood} />
      </svg>
    </span>
  )
}
