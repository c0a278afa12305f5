import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { stageNumber } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import type { Round } from '../../round.ts'
import '../moment.css'
import './new-stage.css'

/** As long as the animations in new-stage.css. */
const NEW_STAGE_MS = 1500
const SPARKS = 16

/** The stage that has just been reached, until its moment is over or is skipped. */
function useNewStage(round: Round): number | null {
  const [stage, show] = useState<number | null>(null)
  useLayoutEffect(() => {
    let until: number | null = null
    const end = (): null => {
      show(null)
      return (until = null)
    }
    return round.listen({
      events(events, time) {
        if (!events.some(({ kind }) => kind === 'stage')) return
        until = time + NEW_STAGE_MS
        show(stageNumber(round.session.state))
      },
      frame: (time) => (until === null || time < until ? until : end()),
      skipped: end,
    })
  }, [round])
  return stage
}

const sparks = (): JSX.Element[] =>
  Array.from({ length: SPARKS }, (_, i) => (
    <i key={i} style={{ '--along': i / SPARKS, '--lot': ((i * 7) % SPARKS) / SPARKS }} />
  ))

/** Over the stage's bar, which has just filled. */
export function BarBurst({ round }: { round: Round }): JSX.Element | null {
  const stage = useNewStage(round)
  return stage === null ? null : (
    <span key={stage} class="bar-burst" aria-hidden="true">
      {sparks()}
    </span>
  )
}

interface Props {
  readonly round: Round
  /** What a stage brings. */
  readonly gain: (stage: number) => string
}

/** The new number is struck like a coin, which then spins away. Play goes on beneath it. */
export function NewStage({ round, gain }: Props): JSX.Element | null {
  const { stages, format } = t()
  const stage = useNewStage(round)
  useLayoutEffect(
    () =>
      round.listen({
        events(events) {
          const reached = stageNumber(round.session.state)
          if (events.some(({ kind }) => kind === 'stage'))
            announce(`${t().stages.numbered(reached)}: ${gain(reached)}.`)
        },
      }),
    [round, gain],
  )
  if (stage === null) return null
  const number = format.number(stage)
  return (
    <div key={stage} class="moment-of stage-coin" aria-hidden="true">
      <div class="mint">
        {sparks()}
        <p class="coin">
          <small>{stages.stage}</small>
          <strong style={{ '--digits': number.length }}>{number}</strong>
        </p>
      </div>
      <p class="moment-plate">{gain(stage)}</p>
    </div>
  )
}
