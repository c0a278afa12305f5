import type { JSX } from 'preact'
import type { SharedGame } from 'gemfall-core/internal/game'
import { duelOf } from 'gemfall-core/internal/rules'
import { describeScores, placesOf } from '../../play/kinds/duel/sides.ts'
import { LeadPlot } from '../../replay/lead-chart.tsx'
import { Scrubber } from '../../replay/scrubber.tsx'
import { t } from '../../text/text.ts'
import type { Transport } from './transport.ts'

/** A duel's slider. It goes by swaps, as the chart of the lead does. */
export function LeadScrubber({
  game,
  transport,
}: {
  game: SharedGame
  transport: Transport
}): JSX.Element {
  const { viewer, duelBoard } = t()
  const { timeline } = transport
  const { length } = timeline.replay.moves
  const made = transport.made.value
  return (
    <Scrubber
      label={viewer.position}
      value={made}
      max={length}
      text={`${duelBoard.place(made, length)} ${describeScores(game, duelOf(transport.state.value).scores)}`}
      onSeek={(index) => transport.seekMove(index)}
      onStep={(way) => (way < 0 ? transport.stepBack() : transport.stepOn())}
    >
      <LeadPlot game={game} timeline={timeline} side={placesOf(game)[0]} />
      <span class="playhead bare" />
    </Scrubber>
  )
}
