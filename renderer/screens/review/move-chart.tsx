import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { GRADES, type Verdict } from 'gemfall-core/internal/engine'
import { Scrubber } from '../../replay/scrubber.tsx'
import { t } from '../../text/text.ts'
import type { Study } from './study.ts'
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
function Bars({ study }: { study: Study }): JSX.Element {
  const bars = sample(study.review.verdicts)
  const most = Math.max(1, ...bars.map(({ best }) => best.worth))
  // One swap can be worth a hundred others, which would leave those flat.
  const scale = study.picks ? (share: number) => share : Math.sqrt
  const top = (worth: number): number => 100 - STUB - TALLEST * scale(worth / most)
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

export function MoveChart({ study }: { study: Study }): JSX.Element {
  const { review: words, format } = t()
  const { verdicts, misses } = study.review
  const index = study.index.value
  const verdict = verdicts[index]
  const bars = useMemo(() => <Bars study={study} />, [study])
  const counts = useMemo(
    () =>
      GRADES.map(
        (grade) => [grade, verdicts.filter((each) => each.grade === grade).length] as const,
      ),
    [study],
  )
  const said = verdict ? describeVerdict(verdict, study.state.value.board) : ''
  return (
    <div class="card chart">
      <Scrubber
        label={words.moves}
        value={index}
        max={verdicts.length - 1}
        text={`${words.moveOf(index + 1, verdicts.length)}. ${said}`}
        onSeek={(chosen) => study.go(chosen)}
        onStep={(way) => study.step(way)}
      >
        <span class="chosen" />
        {bars}
        {misses.map((miss, rank) => (
          <span key={miss} class="pin" style={{ '--place': miss, zIndex: misses.length - rank }}>
            {format.number(rank + 1)}
          </span>
        ))}
      </Scrubber>
      <div class="tally">
        {counts
          .filter(([, count]) => count > 0)
          .map(([grade, count]) => (
            <button
              key={grade}
              data-grade={grade}
              title={words.nextOfGrade}
              onClick={() => study.goToNext(grade)}
            >
              <b>{format.number(count)}</b> {words.counted(grade, count)}
            </button>
          ))}
      </div>
    </div>
  )
}
