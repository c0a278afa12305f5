import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { hasFewSwaps, stageNumber } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import type { Round } from '../../round.ts'
import type { InPlay } from '../kind.ts'
import './overlays.css'

const NEW_STAGE_MS = 1500

/** Rises from the board and fades. Play goes on beneath it. */
export function NewStage({ round }: { round: Round }): JSX.Element | null {
  const [stage, show] = useState<number | null>(null)
  useLayoutEffect(() => {
    let until: number | null = null
    return round.listen({
      events(events, time) {
        if (!events.some(({ kind }) => kind === 'stage')) return
        const reached = stageNumber(round.session.state)
        until = time + NEW_STAGE_MS
        show(reached)
        announce(`${t().stages.numbered(reached)}: ${t().stages.multiplier(reached)}.`)
      },
      frame(time) {
        if (until === null || time < until) return until
        show(null)
        return (until = null)
      },
    })
  }, [round])
  return stage === null ? null : (
    <p
      key={stage}
      class="new-stage"
      aria-hidden="true"
      style={{ animationDuration: `${NEW_STAGE_MS}ms` }}
    >
      <strong>{t().stages.numbered(stage)}</strong>
      {t().stages.multiplier(stage)}
    </p>
  )
}

/** The rim stays lit through a chain. The count is of a still board, so it is written only then. */
export function FewSwaps({ live }: { live: InPlay }): JSX.Element | null {
  const state = live.round.state.value
  const { swapsOpen = 0, settled } = state
  if (!hasFewSwaps(state)) return null
  return (
    <>
      <i class="few-swaps" data-swaps={swapsOpen} />
      {settled && live.banners.shown.value?.edge !== 'top' && (
        <p class="caption top few">{t().stages.fewSwaps(swapsOpen)}</p>
      )}
    </>
  )
}
