import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { groupPoints } from '../../../core/src/groups.ts'
import { GemPicture } from '../../board/mini-board.tsx'
import { MoveMarks } from '../../board/move-marks.tsx'
import type { Caption } from '../../play/banners.ts'
import type { Demonstration } from '../../play/demonstration.ts'
import type { Table } from '../../play/table.ts'
import { t } from '../../text/text.ts'

type Props = { readonly table: Table }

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

function GroupLabel({ table }: Props): JSX.Element | null {
  const lit = table.hand.lit.value
  return (
    lit && (
      <p class="group-label" style={{ '--col': lit.cell.col, '--row': lit.cell.row }}>
        {t().game.group(lit.size, groupPoints(lit.size))}
      </p>
    )
  )
}

export function Overlays({ table }: Props): JSX.Element {
  const marks = table.adviser.marks.value
  return (
    <>
      {marks.length > 0 && <MoveMarks board={table.round.session.state.board} marks={marks} />}
      <CaptionBox caption={table.lessons.shown.value} kind="tip" />
      <CaptionBox caption={table.banners.shown.value} kind="banner" />
      <GroupLabel table={table} />
    </>
  )
}

export function DemonstrationBar({
  table,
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
      <button ref={button} class="button primary" onClick={() => table.stopShowing()}>
        {game.backToGame}
      </button>
    </div>
  )
}
