import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { GRADES, type Verdict } from 'gemfall-core/internal/engine'
import { turningPoint } from 'gemfall-core/internal/game'
import { LeadPlot, describeLead, describeTurningPoint } from '../../replay/lead-chart.tsx'
import { Scrubber } from '../../replay/scrubber.tsx'
import { t } from '../../text/text.ts'
import { type Walkthrough, hasGrade } from './walkthrough.ts'
import { describeVerdict } from './words.ts'

const MAX_BARS = 160
/** Of the chart's height of 100. A move worth nothing still has a stub, to show its colour. */
const STUB = 4
const TALLEST = 76

/** In a long game one bar stands for several moves, and shows the costliest. */
function sample(verdicts: readonly Verdict[]): Verdict[] {
  const bars = Math.min(MAX_BARS, verdicts.length)
  const start = (bar: number): number => Math.floor((bar * verdicts.length) / bars)
  return Array.from({ length: bars }, (_, bar) =>
    verdicts.slice(start(bar), start(bar + 1)).reduce((a, b) => (b.loss > a.loss ? b : a)),
  )
}

/** Each bar is as tall as the best move found, and solid as far as the move played. */
function Bars({ walk }: { walk: Walkthrough }): JSX.Element {
  const bars = sample(walk.review.verdicts)
  const most = Math.max(1, ...bars.map(({ best }) => best.worth))
  const top = (worth: number): number => 100 - STUB - TALLEST * walk.ruleset.scale(worth / most)
  return (
    <svg viewBox={`0 0 ${bars.length} 100`} preserveAspectRatio="none">
      {bars.map(({ grade, played, best }, x) => (
        <g key={x} data-grade={grade}>
          <path class="missed" d={`M${x + 0.1} 100V${top(best.worth)}h.8V100z`} />
          <path d={`M${x + 0.1} 100V${top(played.worth)}h.8V100z`} />
        </g>
      ))}
    </svg>
  )
}

/** The middle pin stands over its move, and its neighbours give way if they would touch it. */
function Pins({ misses }: { misses: readonly number[] }): JSX.Element {
  const inOrder = misses.toSorted((a, b) => a - b)
  const middle = inOrder.length >> 1
  const after = inOrder.length - 1 - middle
  const over = (move = 0): string => `100% * ${move + 0.5} / var(--places)`
  const anchor = `clamp(${middle + 0.5} * var(--pin), ${over(inOrder[middle])}, 100% - ${after + 0.5} * var(--pin))`
  const leftOf = (move: number, away: number): string => {
    const nearest = `${anchor} + ${away} * var(--pin)`
    return away === 0 ? anchor : `${away < 0 ? 'min' : 'max'}(${over(move)}, ${nearest})`
  }
  return (
    <>
      {inOrder.map((move, place) => (
        <span key={move} class="pin" style={{ left: leftOf(move, place - middle) }}>
          {t().format.number(misses.indexOf(move) + 1)}
        </span>
      ))}
    </>
  )
}

/** It is the key to the chart's diamond, too. */
function ToTurningPoint({ walk }: { walk: Walkthrough }): JSX.Element | null {
  const { game, timeline } = walk
  const point = useMemo(() => turningPoint(timeline, game.versus?.gaveUp), [walk])
  if (!point) return null
  return (
    <button
      class="turning"
      title={describeTurningPoint(game, point)}
      onClick={() => walk.go(point.first)}
    >
      {t().duelReview.turningPoint}
    </button>
  )
}

export function MoveChart({ walk }: { walk: Walkthrough }): JSX.Element {
  const { review: words, format } = t()
  const { review, game, timeline } = walk
  const { verdicts, misses, side } = review
  const index = walk.index.value
  const verdict = verdicts[index]
  const [drawing, summary] = useMemo(() => {
    if (side === undefined) return [<Bars walk={walk} />]
    const plot = { game, timeline, side }
    return [<LeadPlot {...plot} />, describeLead(plot)] as const
  }, [review])
  const counts = useMemo(
    () =>
      GRADES.map(
        (grade) => [grade, verdicts.filter((each) => hasGrade(each, grade)).length] as const,
      ),
    [review],
  )
  const said = verdict ? describeVerdict(walk, verdict) : ''
  return (
    <div class="card chart">
      <Scrubber
        label={words.moves}
        value={index}
        max={verdicts.length - 1}
        text={`${words.moveOf(index + 1, verdicts.length)}. ${said}`}
        onSeek={(chosen) => walk.go(chosen)}
        onStep={(way) => walk.step(way)}
      >
        <span class="chosen" />
        {drawing}
        <Pins misses={misses} />
      </Scrubber>
      {summary && <p class="unseen">{summary}</p>}
      <div class="tally">
        {counts
          .filter(([, count]) => count > 0)
          .map(([grade, count]) => (
            <button
              key={grade}
              data-grade={grade}
              title={words.nextOfGrade}
              onClick={() => walk.goToNext(grade)}
            >
              <b>{format.number(count)}</b> {words.counted(grade, count)}
            </button>
          ))}
        {side !== undefined && <ToTurningPoint walk={walk} />}
      </div>
    </div>
  )
}
