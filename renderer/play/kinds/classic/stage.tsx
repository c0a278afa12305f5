// What every game with stages shows and says of them.
import type { JSX } from 'preact'
import { movesMade } from 'gemfall-core/internal/game'
import { type Stage, stageNumber, stageShare } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import { Figure } from '../../../ui/figure.tsx'
import type { Round } from '../../round.ts'
import type { Ended, MomentProps } from '../kind.ts'
import { BarBurst } from './new-stage.tsx'
import './stage.css'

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
      <BarBurst round={round} />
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

/** How far a game with stages went. */
export function Reach({ game, finished: { summary } }: Ended): JSX.Element {
  const { stages, viewer, format } = t()
  return (
    <>
      <Figure label={stages.stage} value={format.number(summary.stage ?? 1)} />
      <Figure label={viewer.moves} value={format.number(movesMade(game.replay))} />
    </>
  )
}
