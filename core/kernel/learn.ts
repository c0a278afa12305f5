// What fitting the weights needs as well: games of best-rated moves, and the slope of a position's
// rating against each weight. Only the fitter is built from this file.
import { freeAll, reserve } from './arena'
import { COLUMN, boardBytes, column, restore, save, tiles, width } from './board'
import { play, points } from './groups'
import { OUTPUTS, ROW, TABLE_BYTES, UNITS, addTo, excite, rowSeen, times, total } from './network'
import {
  TERMS,
  bestGroup,
  blend,
  groups,
  perPoint,
  rate,
  study,
  weighMove,
  weighTerms,
} from './rater'
import { ROLES, ROWS_SEEN, SIGHT, SIGHTS, look } from './sight'

export * from './index'

/** Each is laid out as its weights are. */
export const TABLE_SLOPES = memory.data(TABLE_BYTES, 64)
export const BIAS_SLOPES = memory.data(ROLES * UNITS * 4, 16)
export const OUTPUT_SLOPES = memory.data(ROLES * UNITS * 16, 16)
export const TERM_SLOPES = memory.data(TERMS * 16, 16)

/** Weights that pick out four terms, one in each lane. */
const PROBE = memory.data(TERMS * 16, 16)
/** By role and unit, for one position: what the unit came to, and what the rating gains by it. */
const ACTIVITY = memory.data(ROLES * UNITS * 4, 16)
const GAINS = memory.data(ROLES * UNITS * 4, 16)

/** A sample is a position's rating, the worth of the move to it, its terms, and its board. */
const TERMS_AT: usize = 16
const BOARD_AT: usize = TERMS_AT + TERMS * 4
let samples: usize = 0
let sampleBytes: usize = 0
let count = 0

export function startGame(): void {
  freeAll()
  sampleBytes = BOARD_AT + boardBytes()
  samples = reserve((tiles / 2) * sampleBytes)
  count = 0
}

/** Plays the best-rated move and keeps a sample. Returns whether there was a move. */
export function step(): bool {
  study()
  if (groups === 0) return false
  const sample = samples + count++ * sampleBytes
  const group = bestGroup()
  store<f32>(sample, rate(group, 0))
  store<f32>(sample, f32(points(group.size)) * perPoint, 4)
  for (let term = 0; term < TERMS; term += 4) {
    memory.fill(PROBE, 0, TERMS * 16)
    for (let lane = 0; lane < 4; lane++) store<f32>(PROBE + (term + lane) * 16 + lane * 4, 1)
    v128.store(
      sample + term * 4,
      f32x4.add(weighTerms(PROBE), weighMove(group, 0, PROBE)),
      TERMS_AT,
    )
  }
  play(group.move)
  save(sample + BOARD_AT)
  return true
}

export function ratingOf(index: i32): f32 {
  return load<f32>(samples + index * sampleBytes)
}

export function rewardOf(index: i32): f32 {
  return load<f32>(samples + index * sampleBytes, 4)
}

/** Adds a sample's slopes, times the `error` in its rating. */
export function learn(index: i32, error: f32): void {
  const sample = samples + index * sampleBytes
  restore(sample + BOARD_AT)
  const pull = times(blend(), error)
  for (let term = 0; term < TERMS; term++) {
    addTo(TERM_SLOPES + term * 16, times(pull, load<f32>(sample + term * 4, TERMS_AT)))
  }
  for (let unit = 0; unit < ROLES * UNITS; unit++) {
    store<f32>(GAINS + unit * 4, total(f32x4.mul(pull, v128.load(OUTPUTS + unit * 16))))
    store<f32>(ACTIVITY + unit * 4, 0)
  }
  for (let x = 0; x < width; x++) {
    const end = SIGHTS + look(column(x) - COLUMN, column(x), column(x) + COLUMN) * SIGHT
    for (let sight = SIGHTS; sight < end; sight += SIGHT) learnTile(sight)
  }
  for (let unit = 0; unit < ROLES * UNITS; unit++) {
    addTo(OUTPUT_SLOPES + unit * 16, times(pull, load<f32>(ACTIVITY + unit * 4)))
  }
}

function learnTile(sight: usize): void {
  const role = rowSeen(sight, ROWS_SEEN)
  for (let part: usize = 0; part < ROW; part += 16) {
    const units = inline.always(excite(sight, part))
    const slope = v128.and(v128.load(GAINS + role + part), f32x4.gt(units, f32x4.splat(0)))
    addTo(ACTIVITY + role + part, units)
    addTo(BIAS_SLOPES + role + part, slope)
    for (let row = 0; row < ROWS_SEEN; row++)
      addTo(TABLE_SLOPES + rowSeen(sight, row) + part, slope)
  }
}
