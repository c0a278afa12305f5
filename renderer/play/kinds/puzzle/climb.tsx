import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { sceneryInPlay } from '../../../backdrop/in-play.ts'
import { t } from '../../../text/text.ts'
import { Icon } from '../../../ui/icon.tsx'
import { CAMPS, campAt } from './camps.ts'
import { Mountain, WIDTH, heightOf, placeOf } from './mountain.tsx'

const HEIGHT = 210
/** The climber stays a little below the middle, where a card of any shape shows it. */
const EYE = 116
const LEAST_STREAK = 3
/** The picture is drawn this many steps at a time, well ahead of the climber. */
const STRETCH = 40

const moveTo = ([x, y]: readonly [number, number]): string => `translate(${x}px, ${y}px)`

function Path({ solved, top }: { solved: number; top: number }): JSX.Element {
  const steps = Array.from({ length: top }, (_, step) => placeOf(step))
  return (
    <>
      <polyline class="ascent" points={steps.join(' ')} />
      <polyline class="ascent climbed" points={steps.slice(0, solved + 1).join(' ')} />
      {steps.map((place, step) => {
        const isCamp = step > 0 && CAMPS.some(({ from }) => from === step)
        return (
          <g
            key={step}
            class={step <= solved ? 'stone reached' : 'stone'}
            style={{ transform: moveTo(place) }}
          >
            {isCamp && <path class="flag" d="M0 0v-27l15 5.5L0-16" />}
            <circle r={isCamp ? 9 : 4} />
            {isCamp && <text y="3.7">{step}</text>}
          </g>
        )
      })}
    </>
  )
}

interface Props {
  readonly solved: number
  /** Its mark lies across the way. 0 has none. */
  readonly best: number
  readonly streak?: number
  /** How the best stands, in words. */
  readonly chase?: string
  readonly children?: ComponentChildren
}

/** How high a Rush has come. The scenery behind the screen climbs with it. */
export function Climb({ solved, best, streak = 0, chase, children }: Props): JSX.Element {
  const { rush, menu } = t()
  const camp = campAt(solved)
  const top = STRETCH * Math.ceil((solved + 10) / STRETCH)
  const mountain = useMemo(() => <Mountain top={top} />, [top])
  const isAhead = best > 0 && solved > best
  useLayoutEffect(() => {
    sceneryInPlay.value = camp.scenery
    return () => void (sceneryInPlay.value = null)
  }, [camp])
  return (
    <div class="card climb on-dark" data-ahead={isAhead || undefined}>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <g class="moves" style={{ transform: moveTo([0, EYE - heightOf(solved)]) }}>
          {mountain}
          {best > 0 && (
            <g class="best-mark" style={{ transform: moveTo([0, heightOf(best)]) }}>
              <path d={`M0 0H${WIDTH}`} />
              <text x={WIDTH / 2 + (placeOf(best)[0] > WIDTH / 2 ? -38 : 38)} y="-5">
                {menu.best(best)}
              </text>
            </g>
          )}
          <Path solved={solved} top={top} />
          <g class="moves climber" style={{ transform: moveTo(placeOf(solved)) }}>
            <g key={solved}>
              <circle r="15" cy="-9" class={streak >= LEAST_STREAK ? 'halo hot' : 'halo'} />
              <path
                d="M-6-19H6l5 7L0 1l-11-13z"
                fill="#ff5fa8"
                stroke="#2a0b33"
                stroke-width="1.6"
              />
              <path d="M-5.5-18.2h11l4 5.8h-19z" fill="#ffb3d8" />
              <path d="M-4-12.4h8L0-.6z" fill="#ff86bf" />
            </g>
          </g>
        </g>
      </svg>
      <p class="chase" key={isAhead}>
        {chase}
      </p>
      {children}
      <p class="camp" key={camp.name}>
        {rush.camps[camp.name]}
      </p>
      {streak >= LEAST_STREAK && (
        <p class="streak" key={`streak ${streak}`} role="img" aria-label={rush.inARow(streak)}>
          <Icon name="flame" /> {streak}
        </p>
      )}
    </div>
  )
}
