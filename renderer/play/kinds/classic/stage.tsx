// What every game with stages shows and says of them.
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { type Stage, stageNumber, stageShare } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { Figure } from '../../../ui/figure.tsx'
import type { Round } from '../../round.ts'
import type { Ended, MomentProps } from '../kind.ts'
import './stage.css'

const NEW_STAGE_MS = 1500

interface Props {
  readonly round: Round
  /** What a stage brings, in a word or two. */
  readonly gain: (stage: number) => string
}

function StageBar({ stage, score }: { stage: Stage; score: number }): JSX.Element {
  const share = stageShare(stage, score)
  return (
    <span
      class="time-bar"
      role="progressbar"
      aria-label={t().stages.toNext}
      aria-valuenow={Math.floor(100 * share)}
      style={{ '--left': share }}
    />
  )
}

export function StageFigure({ round, gain }: Props): JSX.Element | null {
  const { stages, format } = t()
  const { stage } = round.state.value
  if (!stage) return null
  return (
    <Figure class="time stage" label={stages.stage} value={format.number(stage.number)}>
      <b>{gain(stage.number)}</b>
      <StageBar stage={stage} score={round.shownScore.value} />
    </Figure>
  )
}

/** For a game that is looked back at. */
export function StageReached({ state }: MomentProps): JSX.Element {
  const { stages, format } = t()
  return (
    <Figure label={stages.stage} value={format.number(stageNumber(state))}>
      {state.stage && <StageBar stage={state.stage} score={state.score} />}
    </Figure>
  )
}

/** Rises from the board and fades. Play goes on beneath it. */
export function NewStage({ round, gain }: Props): ComponentChildren {
  const [stage, show] = useState<number | null>(null)
  useLayoutEffect(() => {
    let until: number | null = null
    return round.listen({
      events(events, time) {
        if (!events.some(({ kind }) => kind === 'stage')) return
        const reached = stageNumber(round.session.state)
        until = time + NEW_STAGE_MS
        show(reached)
        announce(`${t().stages.numbered(reached)}: ${gain(reached)}.`)
      },
      frame(time) {
        if (until === null || time < until) return until
        show(null)
        return (until = null)
      },
    })
  }, [round])
  return (
    stage && (
      <p
        key={stage}
        class="new-stage"
        aria-hidden="true"
        style={{ animationDuration: `${NEW_STAGE_MS}ms` }}
      >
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
