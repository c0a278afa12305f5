import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { COLOURS } from 'gemfall-core/internal/board'
import { tone } from '../board/art/palette.ts'
import './confetti.css'

const SHARDS = 70

/** Shards that burst from the middle and fall, once. */
export function Confetti(): JSX.Element | null {
  const [fallen, setFallen] = useState(false)
  const shards = useMemo(
    () =>
      Array.from({ length: SHARDS }, (_, i) => {
        const colour = COLOURS[i % COLOURS.length] ?? null
        return {
          background: `linear-gradient(100deg, ${tone(colour, 0.6)} 50%, ${tone(colour)} 50%)`,
          '--across': `${(Math.random() - 0.5) * 110}vw`,
          '--up': `${-8 - Math.random() * 34}vh`,
          '--spin': `${(Math.random() - 0.5) * 1600}deg`,
          '--size': `${0.7 + Math.random()}rem`,
          '--time': `${i === 0 ? 2.8 : 1.8 + Math.random()}s`,
        }
      }),
    [],
  )
  return fallen ? null : (
    <div class="confetti" aria-hidden="true">
      {shards.map((style, i) => (
        <i key={i} style={style} onAnimationEnd={i === 0 ? () => setFallen(true) : undefined} />
      ))}
    </div>
  )
}
