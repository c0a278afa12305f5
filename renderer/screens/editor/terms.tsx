import type { ComponentChildren, JSX } from 'preact'
import { sizeOfRows } from 'gemfall-core/internal/formats'
import {
  LEVEL_LIMITS,
  beforeRun,
  likelyStars,
  resized,
  sureStars,
  withAmount,
  withStarScores,
} from 'gemfall-core/internal/workshop'
import { t } from '../../text/text.ts'
import { Switch } from '../../ui/fields.tsx'
import { Star } from '../../ui/stars.tsx'
import type { Bench } from './bench.ts'
import { Goals, POINTS_STEP } from './goals.tsx'
import { Stepper } from './stepper.tsx'

const AMOUNTS = ['moves', 'colours', 'cols', 'rows'] as const

export function LitStars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars">
      {Array.from({ length: count }, (_, index) => (
        <Star key={index} lit />
      ))}
    </span>
  )
}

function Line(props: { sign: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <span aria-hidden="true">{props.sign}</span>
      {props.children}
    </div>
  )
}

/** All of a level but its picture and its name. */
export function Terms({ bench }: { bench: Bench }): JSX.Element {
  const { editor, options } = t()
  const draft = bench.draft.value
  const { stars } = draft.level
  const size = sizeOfRows(draft.level.rows)
  const values = { ...draft, ...size }
  const set = (name: (typeof AMOUNTS)[number], value: number): void => {
    if (name === 'moves' || name === 'colours')
      return bench.change(withAmount(bench.draft.peek(), name, value), name)
    // From the board as it was, so that a step too far and back again cuts nothing off.
    const whole = beforeRun(bench.edits.peek(), 'size')
    bench.changeBoard(resized(whole, { ...size, [name]: value }), 'size')
  }
  const isStarWrong = bench.mistakes.value.some(({ cause }) => cause === 'bad-stars')
  const sure = sureStars(draft)
  const setStar = (place: number, score: number): void => {
    const [second, third] = stars ?? likelyStars(draft)
    const scores = place === 0 ? ([score, third] as const) : ([second, score] as const)
    bench.change(withStarScores(bench.draft.peek(), scores), `star ${place}`)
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
      <div class="editor-stars">
        <Switch
          label={editor.botsStars}
          value={!stars}
          onChange={(on) => bench.change(withStarScores(draft, on ? null : likelyStars(draft)))}
        />
        {stars?.map((score, place) => (
          <Line key={place} sign={<LitStars count={place + 2} />}>
            <Stepper
              label={editor.starScore(place + 2)}
              value={score}
              range={LEVEL_LIMITS.count}
              step={POINTS_STEP}
              isWrong={isStarWrong}
              onChange={(value) => setStar(place, value)}
            />
          </Line>
        ))}
        {sure > 1 && <p>{editor.sureStars(sure)}</p>}
      </div>
    </div>
  )
}
