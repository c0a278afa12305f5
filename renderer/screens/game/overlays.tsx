import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { GemPicture } from '../../board/mini-board.tsx'
import { MoveMarks } from '../../board/move-marks.tsx'
import type { Caption } from '../../play/banners.ts'
import type { Demonstration } from '../../play/demonstration.ts'
import type { LiveGame } from '../../play/live-game.ts'
import { t } from '../../text/text.ts'

type Props = { readonly live: LiveGame }

function CaptionBox({
  caption,
  kind,
}: {
  caption: Caption | null
  kind: string
}): JSX.Element | null {
  return (
    caption && (
      <p key={caption.text} class={`caption ${kind} ${caption.edge}`}>
        {caption.gem && <GemPicture colour={caption.gem.colour} special={caption.gem.special} />}
        {caption.text}
      </p>
    )
  )
}

function PointedLabel({ live }: Props): JSX.Element | null {
  const lit = live.controls.label?.value ?? null
  return (
    lit && (
      <p class="group-label" style={{ '--col': lit.cell.col, '--row': lit.cell.row }}>
        {lit.text}
      </p>
    )
  )
}

export function Overlays({ live }: Props): JSX.Element {
  const marks = live.hints.marks.value
  return (
    <>
      {marks.length > 0 && <MoveMarks board={live.round.session.state.board} marks={marks} />}
      <CaptionBox caption={live.tips.shown.value} kind="tip" />
      <CaptionBox caption={live.banners.shown.value} kind="banner" />
      <PointedLabel live={live} />
    </>
  )
}

export function DemonstrationBar({
  live,
  demonstration,
}: Props & { demonstration: Demonstration }): JSX.Element {
  const { game } = t()
  const button = useRef<HTMLButtonElement>(null)
  useLayoutEffect(() => button.current?.focus(), [])
  const phase = demonstration.phase.value
  return (
    <div class="caption top demonstration">
      <span role="status">
        {phase === 'done'
          ? game.engineScored(demonstration.round.state.value.score)
          : phase === 'playing'
            ? game.enginePlays
            : game.thinking}
      </span>
      <button ref={button} class="button primary" onClick={() => live.stopShowing()}>
        {game.backToGame}
      </button>
    </div>
  )
}
