import type { JSX } from 'preact'
import type { Colour } from 'gemfall-core/internal/board'
import type { Face as Features } from '../../electron/shared/player.ts'
import { type Art, artBy } from '../board/art/art.ts'
import { gemArt } from '../board/art/gems.ts'
import { Picture } from '../board/mini-board.tsx'
import { players } from '../state/players.ts'
import { PlayerName } from '../ui/player-name.tsx'
import './face.css'

/** The eyes take the place of a number. A face is its player's, whatever gems are in use. */
const headArt = artBy((colour: Colour): Art => {
  const gem = gemArt({ colour, special: null })
  return { ...gem, paint: (brush) => gem.paint({ ...brush, numbers: false, gemSet: null }) }
})

/** A player's name always stands beside it, so a screen reader skips the picture. */
export function Face({ face: { gem, colour } }: { face: Features }): JSX.Element {
  return (
    <span class="face" data-colour={colour} aria-hidden="true">
      <Picture art={headArt(gem)} />
      <svg viewBox="0 0 24 24">
        {[9.7, 14.3].map((x) => (
          <g key={x}>
            <ellipse cx={x} cy="11.6" rx="1.7" ry="2" />
            <circle cx={x} cy="11.9" r="1" />
          </g>
        ))}
        <path d="M10.2 14.9q1.8 1.7 3.6 0" />
      </svg>
    </span>
  )
}

/** Whose a record is. A face tells players apart, so someone who plays alone has only their name. */
export function Owner({
  of,
}: {
  of: { readonly owner: string; readonly name: string }
}): JSX.Element {
  const face = players.value.length > 1 && players.value.find(({ id }) => id === of.owner)?.face
  return (
    <>
      {face && <Face face={face} />}
      <PlayerName name={of.name} />
    </>
  )
}
