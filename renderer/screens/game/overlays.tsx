import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { GemPicture, Picture } from '../../board/mini-board.tsx'
import { MoveMarks } from '../../board/move-marks.tsx'
import { Shimmer } from '../../board/shimmer.tsx'
import type { Caption } from '../../play/banners.ts'
import type { Demonstration } from '../../play/demonstration.ts'
import type { LiveGame } from '../../play/live-game.ts'
import { READING_MS, howToStart } from '../../play/ready-go.ts'
import { GONE_MS } from '../../play/soundtrack.ts'
import { reducedMotion } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'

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
        {caption.sign && <Picture art={caption.sign} />}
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

function ReadyGo({ live }: Props): JSX.Element | null {
  const { cheers } = t()
  const phase = live.readyGo.phase.value
  if (phase === null) return null
  return (
    <div class={phase === 'go' ? 'ready-go go' : 'ready-go'}>
      <strong>{phase === 'go' ? cheers.go : cheers.ready}</strong>
      {phase === 'reading' && (
        <>
          <p class="tip">{live.tips.shown.value?.text}</p>
          <small>{howToStart()}</small>
          <span class="wait" style={{ '--wait': `${READING_MS}ms` }} />
        </>
      )}
    </div>
  )
}

function AtRest({ live: { round } }: Props): JSX.Element | null {
  const { board, over } = round.state.value
  if (over || round.paused.value || reducedMotion.value) return null
  // A running clock, its music and this would together cost more than a still board may.
  const timed = round.session.deal.options.seconds !== null
  return <Shimmer board={board} after={timed ? GONE_MS.timed : undefined} />
}

function DeadEnd({ live }: Props): JSX.Element {
  const { game, results } = t()
  return (
    <div class="caption dead-end">
      <strong>{game.noGroups}</strong>
      <button class="button" onClick={() => live.undo()}>
        <Icon name="undo" />
        {game.undoLastMove}
      </button>
      <button class="button primary" onClick={() => live.leaveDeadEnd()}>
        {results.title}
      </button>
    </div>
  )
}

export function Overlays({ live }: Props): JSX.Element {
  const marks = live.hints.marks.value
  return (
    <>
      <AtRest live={live} />
      <live.ruleset.Overlay round={live.round} />
      {live.kind.Overlay && <live.kind.Overlay live={live} />}
      {marks.length > 0 && <MoveMarks state={live.round.session.state} marks={marks} />}
      {live.readyGo.phase.value !== 'reading' && (
        <CaptionBox caption={live.tips.shown.value} kind="tip" />
      )}
      {live.deadEnd.value ? (
        <DeadEnd live={live} />
      ) : (
        <CaptionBox caption={live.banners.shown.value} kind="banner" />
      )}
      <ReadyGo live={live} />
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
