import type { JSX } from 'preact'
import { hasFewSwaps } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import type { InPlay } from '../kind.ts'
import './overlays.css'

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
