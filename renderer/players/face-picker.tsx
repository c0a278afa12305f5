import type { ComponentChildren, JSX } from 'preact'
import { COLOURS } from 'gemfall-core/internal/board'
import { FACE_COLOURS, type Face as Features } from '../../electron/shared/player.ts'
import { GemPicture } from '../board/mini-board.tsx'
import { t } from '../text/text.ts'
import { Choice } from '../ui/fields.tsx'
import { Face } from './face.tsx'
import './players.css'

const pictured = (picture: JSX.Element, name: string): ComponentChildren => (
  <>
    {picture}
    <span class="unseen">{name}</span>
  </>
)

interface Props {
  readonly face: Features
  readonly onChange: (face: Features) => void
}

export function FacePicker({ face, onChange }: Props): JSX.Element {
  const { players: words, board } = t()
  return (
    <div class="player-looks">
      <Face face={face} />
      <Choice
        label={words.gem}
        value={face.gem}
        choices={COLOURS.map((gem) => [
          gem,
          pictured(<GemPicture colour={gem} special={null} />, board.colours[gem]),
        ])}
        onChange={(gem) => onChange({ ...face, gem })}
      />
      <Choice
        label={words.colour}
        value={face.colour}
        choices={FACE_COLOURS.map((each) => [
          each,
          pictured(<span class="ground" data-colour={each} />, words.colours[each]),
        ])}
        onChange={(colour) => onChange({ ...face, colour })}
      />
    </div>
  )
}
