// The menu loads this after its first frame, which need not wait for the ladder and its faces.

import type { JSX } from 'preact'
import { RUNGS, seatName, seatsOf, sideOf } from 'gemfall-core/internal/game'
import { ladderOf } from 'gemfall-core/internal/progress'
import { otherSide } from 'gemfall-core/internal/rules'
import type { SavedGame } from '../../../electron/shared/contract.ts'
import { describeScores } from '../../duel/describe.ts'
import { SeatFace } from '../../duel/seat-face.tsx'
import { bridge } from '../../state/bridge.ts'
import { playerId } from '../../state/players.ts'
import { t } from '../../text/text.ts'
import { isolated } from '../../ui/player-name.tsx'
import { useLoad } from '../../ui/use-load.ts'

interface Props {
  /** For its line, which describes the card's buttons. */
  readonly id: string
  readonly saves: readonly SavedGame[]
}

/** Who is waiting for the player, or else who is next on the ladder. */
export function NextOpponent({ id, saves: [saved, ...more] }: Props): JSX.Element | null {
  const { ladder: words, menu, review } = t()
  const ladder = useLoad(async () => ladderOf(await bridge.call('duels')))
  if (saved) {
    const side = sideOf(saved.game, playerId.value)
    const seat = seatsOf(saved.game)[otherSide(side)]
    return (
      <>
        <SeatFace seat={seat} mood="thinking" />
        <span id={id} class="mode-opponent">
          <span class="unseen">{words.against(isolated(seatName(seat)))} </span>
          {describeScores(saved, side)}
          {more.length > 0 && <span class="mode-more"> {review.andMore(more.length)}</span>}
        </span>
      </>
    )
  }
  if (!ladder) return null
  const next = { bot: ladder.open }
  return (
    <>
      <SeatFace seat={next} />
      <span id={id} class="mode-opponent">
        {ladder.beaten.length === RUNGS.length ? words.allBeaten : menu.nextMedal(seatName(next))}
      </span>
    </>
  )
}
