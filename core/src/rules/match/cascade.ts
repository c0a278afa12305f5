// The one cascade that every match game runs. What differs between them comes in through its hooks.
import { Rng } from '../../base/rng.ts'
import { indexOf } from '../../board/cell.ts'
import { fall } from '../../board/gravity.ts'
import { type WaveEvent, dropMs, fallEvent } from '../events.ts'
import { afterWave } from '../goals.ts'
import type { Step } from '../mode.ts'
import { LAND_MS, waveMs } from '../timing.ts'
import {
  type MatchRules,
  type MatchState,
  addColour,
  gemPoints,
  newColourAt,
  timeUpAt,
} from './state.ts'
import { MAX_COMBO, resolveWave } from './wave.ts'

/** From this wave of a chain on, new tiles make no runs, so that chains end. */
export const CALM_WAVE = 8

function lastDelay(touched: readonly { readonly delay: number }[]): number {
  return touched.reduce((last, { delay }) => Math.max(last, delay), -Infinity)
}

/** Clears what is ready and drops what is above it; `null` if nothing is. `lone` sets one special off. */
export function nextWave(
  rules: MatchRules,
  state: MatchState,
  at: number,
  lone?: number,
): Step<MatchState> | null {
  const { swapped, pairs } = state
  const makesSpecials = state.options.specials === true && state.phase !== 'finale'
  const wave = resolveWave(state.board, {
    swapped,
    pairs,
    nextId: state.nextId,
    makesSpecials,
    lone,
  })
  if (!wave) return null
  const { board: holed, cleared, made, blasts, struck } = wave
  const chain = state.chain + 1
  const combo = Math.min(chain, MAX_COMBO)
  const points = gemPoints(rules, state) * cleared.length * combo
  const duration = waveMs(Math.max(lastDelay(cleared), lastDelay(struck ?? [])), made.length > 0)

  const rng = new Rng(state.rng)
  const nextId = state.nextId + made.length
  const calm = chain >= CALM_WAVE || state.phase !== 'play'
  const fallen = fall(holed)
  const supply = { rng, colours: state.colours, nextId, calm }
  const filled = rules.refill(fallen.board, supply, state)
  const falling = fallEvent(fallen.shifts.concat(filled.shifts), at + duration)

  const restAt = [...state.restAt]
  for (const { cell } of made) restAt[indexOf(holed, cell)] = falling.at
  for (const shift of falling.shifts) restAt[indexOf(holed, shift.to)] = falling.at + dropMs(shift)
  const event: WaveEvent = {
    kind: 'wave',
    at,
    duration,
    combo,
    points,
    cleared,
    made,
    blasts,
    pairs: wave.pairs,
    ...(struck && { struck }),
  }
  const score = state.score + points
  const next: MatchState = {
    ...state,
    ...afterWave(state, { wave: event, score, board: filled.board }),
    board: filled.board,
    score,
    combo,
    largest: Math.max(state.largest, combo),
    rng: rng.state,
    nextId: nextId + filled.shifts.length,
    chain,
    waveAt: falling.at + falling.duration + LAND_MS,
    restAt,
    swapped: [],
    pairs: [],
    ...(cleared.some(({ tile }) => tile.obstacle === 'moss') && { mossDue: false }),
  }
  return { state: rules.afterWave(next, event), events: [event, falling] }
}

/** Does the one thing that is due. At equal times the clock goes before a wave. */
export function tickMatch(rules: MatchRules, state: MatchState): Step<MatchState> {
  const at = state.due
  if (at === null) return { state, events: [] }
  if (at === newColourAt(rules, state)) return addColour(state, at)
  if (at === timeUpAt(state)) {
    return {
      state: { ...state, phase: 'ending', waveAt: state.waveAt ?? at },
      events: [{ kind: 'timeUp', at, duration: 0 }],
    }
  }
  return (
    nextWave(rules, state, at) ??
    rules.atRest(rules, { ...state, chain: 0, waveAt: null, swapped: [] }, at)
  )
}
