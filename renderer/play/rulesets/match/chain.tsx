import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { chainEndsAt, liveCombo } from 'gemfall-core/internal/rules'
import { progress } from '../../../board/easing.ts'
import { t } from '../../../text/text.ts'
import type { Round } from '../../round.ts'
import './chain.css'

/** The combos from which the chain is drawn a step hotter. */
const HEATS = [2, 4, 7, 12]

/**
 * The chain under way, on the top edge of the board: its combo, and a fuse that burns for as long
 * as a swap would still belong to it. A screen reader is told the combo when the board settles.
 */
export function Chain({ round }: { readonly round: Round }): JSX.Element {
  const fuse = useRef<HTMLSpanElement>(null)
  // The last combo stays written while it fades.
  const [{ combo, alive }, show] = useState({ combo: 0, alive: false })

  useLayoutEffect(() => {
    let burning = { from: 0, until: 0 }
    return round.listen({
      frame(time) {
        const { state } = round.session
        const now = liveCombo(state)
        const until = chainEndsAt(state)
        if (until !== null && until !== burning.until) burning = { from: time, until }
        const left = until === null ? 0 : 1 - progress(time, burning.from, until - burning.from)
        if (fuse.current) fuse.current.style.scale = `${left} 1`
        show((was) =>
          now === (was.alive ? was.combo : 0) ? was : { combo: now || was.combo, alive: now > 0 },
        )
        return until === null ? null : time
      },
    })
  }, [round])

  const heat = HEATS.filter((least) => combo >= least).length
  return (
    <div class="chain" data-heat={heat} data-alive={alive || undefined} aria-hidden="true">
      <span class="fuse" ref={fuse} />
      {heat > 0 && (
        <p key={combo}>
          <small>{t().game.combo}</small>×{combo}
        </p>
      )}
    </div>
  )
}
