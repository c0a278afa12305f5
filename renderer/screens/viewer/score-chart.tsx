import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { Scrubber } from '../../replay/scrubber.tsx'
import { t } from '../../text/text.ts'
import type { Transport } from './transport.ts'

const PLACES = 1000
const SAMPLES = 250
/** Of the chart's height of 100: where no points and the final score lie. */
const FLOOR = 94
const CEILING = 8

export function ScoreChart({ transport }: { transport: Transport }): JSX.Element {
  const { viewer, format } = t()
  const { duration, timeline } = transport
  const final = transport.scoreAt(duration)
  const heightOf = (score: number): number => FLOOR - ((FLOOR - CEILING) * score) / (final || 1)
  const curve = useMemo(() => {
    const points = Array.from(
      { length: SAMPLES + 1 },
      (_, x) => `${x} ${heightOf(transport.scoreAt((duration * x) / SAMPLES)).toFixed(1)}`,
    )
    const line = `M${points.join('L')}`
    return ['ahead', 'behind'].map((part) => (
      <svg key={part} class={part} viewBox={`0 0 ${SAMPLES} 100`} preserveAspectRatio="none">
        <path class="area" d={`${line}V100H0z`} />
        <path class="line" d={line} />
      </svg>
    ))
  }, [transport])
  // With no move there is nowhere to step to.
  const places = timeline.replay.moves.length > 0 ? PLACES : 0
  const { score } = transport.state.value
  const seek = (place: number): void => {
    if (place === PLACES) transport.standBefore(timeline.replay.moves.length)
    else transport.seek((duration * place) / PLACES)
  }
  return (
    <Scrubber
      label={viewer.position}
      value={Math.round((places * transport.position.value) / duration)}
      max={places}
      text={viewer.place(transport.made.value, timeline.replay.moves.length, score)}
      onSeek={seek}
      onStep={(way) => (way < 0 ? transport.stepBack() : transport.stepOn())}
    >
      {curve}
      <span class="chart-top">{format.number(final)}</span>
      <span class="playhead" style={{ '--height': `${heightOf(score)}%` }} />
    </Scrubber>
  )
}
