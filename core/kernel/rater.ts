// Rates each move of the board without playing it: the worth of the columns, plus a weighted sum of
// terms that are true of the whole board. The points of the groups as they lie are taken from before
// the move, so that only the positions that are kept pay to find them.
import { KINDS, MOST_SIDE, tiles, tilesOf } from './board'
import { Group, findGroups, groupAt, points } from './groups'
import { times, total } from './network'
import { weighBoard, weighChange } from './shape'
import { roleOf } from './sight'

/** For each role: the points for taking each colour whole, and for its groups as they lie. */
const HOARD = 0
const READY = 3
const SCORE = 6
/** A colour is down to one tile. */
const DOOMED = 7
const COLOURS = 8
/** The sum of 1 / tiles, by colour. */
const SCARCE = 9
const ONE = 10
export const TERMS = 12
/** By term and knot. */
export const TERM_WEIGHTS = memory.data(TERMS * 16, 16)
/** By the number of tiles outside the saved colour: how much each knot counts. */
const BLENDS = memory.data((MOST_SIDE * MOST_SIDE + 1) * 16, 16)
const COUNTED = memory.data(TERMS * 4, 16)

/** Points for an empty board. */
export let bonus = 0
export let perPoint: f32 = 1
/** These are of the board last studied. */
export let groups = 0
let hoarded = 0
let doomed = false
let standing = f32x4.splat(0)

export function setBonus(forEmptyBoard: i32): void {
  bonus = forEmptyBoard
}

/** A `unit` of points means about the same on any board. A game begins with `full` tiles. */
export function setScale(most: i32, full: f32, unit: f32): void {
  perPoint = 1 / unit
  for (let others = 0; others <= most; others++) {
    // The square root puts the knots closer together near the end, where play changes fastest.
    const stage = min<f32>(1, sqrt<f32>(f32(others) / (full * 0.8))) * 3
    const away = f32x4.abs(f32x4.sub(f32x4(0, 1, 2, 3), f32x4.splat(stage)))
    v128.store(BLENDS + others * 16, f32x4.pmax(f32x4.sub(f32x4.splat(1), away), f32x4.splat(0)))
  }
}

export function blend(): v128 {
  return v128.load(BLENDS + (tiles - tilesOf(1)) * 16)
}

function count(term: i32, more: f32): void {
  store<f32>(COUNTED + term * 4, load<f32>(COUNTED + term * 4) + more)
}

function plus(worth: v128, weights: usize, term: i32, amount: f32): v128 {
  return f32x4.add(worth, times(v128.load(weights + term * 16), amount))
}

export function study(): void {
  groups = findGroups()
  if (groups === 0) return
  for (let term = 0; term < TERMS; term += 4) v128.store(COUNTED + term * 4, f32x4.splat(0))
  hoarded = 0
  doomed = false
  for (let colour = 1; colour < KINDS; colour++) {
    const left = tilesOf(colour)
    if (left === 0) continue
    hoarded += points(left)
    doomed = doomed || left === 1
    count(HOARD + roleOf(colour), f32(points(left)) * perPoint)
    count(COLOURS, 1)
    count(SCARCE, 1 / f32(left))
  }
  for (let index = 0; index < groups; index++) {
    const group = groupAt(index)
    count(READY + roleOf(group.colour), f32(points(group.size)) * perPoint)
  }
  count(ONE, 1)
  standing = f32x4.add(weighBoard(), weighTerms(TERM_WEIGHTS))
}

export function weighTerms(weights: usize): v128 {
  let worth = f32x4.splat(0)
  for (let term = 0; term <= ONE; term++) {
    worth = plus(worth, weights, term, load<f32>(COUNTED + term * 4))
  }
  return worth
}

/** What a move that brings the score to `score` adds to the terms. */
export function weighMove(group: Group, score: i32, weights: usize): v128 {
  const before = tilesOf(group.colour)
  const after = before - group.size
  const role = roleOf(group.colour)
  let worth = times(v128.load(weights + SCORE * 16), f32(score) * perPoint)
  worth = plus(worth, weights, HOARD + role, f32(points(after) - points(before)) * perPoint)
  worth = plus(worth, weights, READY + role, f32(-points(group.size)) * perPoint)
  if (doomed || after === 1) worth = plus(worth, weights, DOOMED, 1)
  if (after === 0) worth = plus(worth, weights, COLOURS, -1)
  return plus(worth, weights, SCARCE, (after === 0 ? 0 : 1 / f32(after)) - 1 / f32(before))
}

/** No game scores more than this after `group`: each colour taken whole, and the bonus. */
export function ceiling(group: Group): i32 {
  const before = tilesOf(group.colour)
  const after = before - group.size
  return hoarded - points(before) + points(after) + (doomed || after === 1 ? 0 : bonus)
}

export function rate(group: Group, score: i32): f32 {
  const others = tiles - tilesOf(1) - (group.colour === 1 ? 0 : group.size)
  const change = f32x4.add(weighChange(group), inline.always(weighMove(group, score, TERM_WEIGHTS)))
  return total(f32x4.mul(f32x4.add(standing, change), v128.load(BLENDS + others * 16)))
}

/** The best-rated group of the board last studied, which must have one. */
export function bestGroup(): Group {
  let best = 0
  let bestRating = -f32.MAX_VALUE
  for (let index = 0; index < groups; index++) {
    const rating = rate(groupAt(index), points(groupAt(index).size))
    if (rating <= bestRating) continue
    best = index
    bestRating = rating
  }
  return groupAt(best)
}
