// What every game with stages shows and says of them.
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { stageNumber, stageShare } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { Figure } from '../../../ui/figure.tsx'
import type { Round } from '../../round.ts'
import type { Ended, MomentProps } from '../kind.ts'
import './stage.css'

interface Props {
  readonly round: Round
  /** What a stage brings, in a word or two. */
  readonly gain: (stage: number) => string
}

export function StageFigure({ round, gain }: Props): JSX.Element | null {
  const { stages, format } = t()
  const { stage } = round.state.value
  if (!stage) return null
  const share = stageShare(stage, round.shownScore.value)
  return (
    <Figure class="time stage" label={stages.stage} value={format.number(stage.number)}>
      <b>{gain(stage.number)}</b>
      <span
        class="time-bar"
        role="progressbar"
        aria-label={stages.toNext}
        aria-valuenow={Math.floor(100 * share)}
        style={{ '--left': share }}
      />
    </Figure>
  )
}

/** For a game that is looked back at. */
export function StageReached({ state }: MomentProps): JSX.Element {
  const { stages, format } = t()
  return <Figure label={stages.stage} value={format.number(stageNumber(state))} />
}

/** Rises from the board and fades. Play goes on beneath it. */
export function NewStage({ round, gain }: Props): ComponentChildren {
  const [stage, show] = useState<number | null>(null)
  useLayoutEffect(
    () =>
      round.listen({
        events(events) {
          if (!events.some(({ kind }) => kind === 'stage')) return
          const reached = stageNumber(round.session.state)
          show(reached)
          announce(`${t().stages.numbered(reached)}: ${gain(reached)}.`)
        },
      }),
    [round],
  )
  return (
    stage && (
      <p key={stage} class="new-stage" aria-hidden="true" onAnimationEnd={() => show(null)}>
        <strong>{t().stages.numbered(stage)}</strong>
        {gain(stage)}
      </p>
    )
  )
}

/** How far a game with stages went. */
export function Reach({ finished: { summary } }: Ended): JSX.Element {
  const { stages, viewer, format } = t()
  return (
    <>
      <Figure label={stages.stage} value={format.number(summary.stage ?? 1)} />
      <Figure label={viewer.moves} value={format.number(summary.moves)} />
    </>
  )
}
