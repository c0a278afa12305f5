import type { ComponentChildren, JSX } from 'preact'
import { sizeOfRows } from 'gemfall-core/internal/formats'
import { isBySpare } from 'gemfall-core/internal/rules'
import {
  LEVEL_LIMITS,
  beforeRun,
  likelyStars,
  resized,
  starRange,
  sureStars,
  withAmount,
  withStarMarks,
} from 'gemfall-core/internal/workshop'
import { LitStars } from '../../play/kinds/level/star-marks.tsx'
import { t } from '../../text/text.ts'
import { Select } from '../../ui/select.tsx'
import type { Bench } from './bench.ts'
import { Goals, POINTS_STEP } from './goals.tsx'
import { Stepper } from './stepper.tsx'

const AMOUNTS = ['moves', 'colours', 'cols', 'rows'] as const
const STARS_BY = ['bots', 'spare', 'score'] as const

function Line(props: { sign: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <span aria-hidden="true">{props.sign}</span>
      {props.children}
    </div>
  )
}

function StarFields({ bench }: { bench: Bench }): JSX.Element {
  const { editor } = t()
  const draft = bench.draft.value
  const { stars } = draft.level
  const by = !stars ? 'bots' : isBySpare(stars) ? 'spare' : 'score'
  const isWrong = bench.mistakes.value.some(({ cause }) => cause === 'bad-stars')
  const sure = sureStars(draft)
  const set = (place: 0 | 1, mark: number): void => {
    if (!stars) return
    const [second, third, ...unit] = stars
    const marks = [place === 0 ? mark : second, place === 1 ? mark : third, ...unit] as const
    bench.change(withStarMarks(bench.draft.peek(), marks), `star ${place}`)
  }
  return (
    <div class="editor-stars">
      <span class="label" aria-hidden="true">
        {editor.stars}
      </span>
      <Select<(typeof STARS_BY)[number]>
        label={editor.stars}
        value={by}
        choices={STARS_BY.map((each) => [each, editor.starsBy[each]] as const)}
        onChange={(next) =>
          bench.change(withStarMarks(draft, next === 'bots' ? null : likelyStars(draft, next)))
        }
      />
      {stars &&
        ([0, 1] as const).map((place) => (
          <Line key={place} sign={<LitStars count={place + 2} />}>
            <Stepper
              label={(by === 'spare' ? editor.starSpare : editor.starScore)(place + 2)}
              value={stars[place]}
              range={starRange(draft, stars)}
              step={by === 'spare' ? 1 : POINTS_STEP}
              isWrong={isWrong}
              onChange={(mark) => set(place, mark)}
            />
          </Line>
        ))}
      {sure > 1 && <p>{editor.sureStars(sure)}</p>}
      {stars && stars[1] > starRange(draft, stars).max && <p>{editor.tooManySpare}</p>}
    </div>
  )
}

/** All of a level but its picture and its name. */
export function Terms({ bench }: { bench: Bench }): JSX.Element {
  const { options } = t()
  const draft = bench.draft.value
  const size = sizeOfRows(draft.level.rows)
  const values = { ...draft, ...size }
  const set = (name: (typeof AMOUNTS)[number], value: number): void => {
    if (name === 'moves' || name === 'colours')
      return bench.change(withAmount(bench.draft.peek(), name, value), name)
    // From the board as it was, so that a step too far and back again cuts nothing off.
    const whole = beforeRun(bench.edits.peek(), 'size')
    bench.changeBoard(resized(whole, { ...size, [name]: value }), 'size')
  }
  return (
    <div class="editor-terms card">
      <Goals bench={bench} />
      <div class="editor-amounts">
        {AMOUNTS.map((name) => (
          <Line key={name} sign={options.amounts[name]}>
            <Stepper
              label={options.amounts[name]}
              value={values[name]}
              range={LEVEL_LIMITS[name]}
              onChange={(value) => set(name, value)}
            />
          </Line>
        ))}
      </div>
      <StarFields bench={bench} />
    </div>
  )
}
