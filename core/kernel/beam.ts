// The steps of a beam search. Whoever calls them sets the widths and keeps the time.
import { freeAll } from './arena'
import { tiles } from './board'
import { add, candidateAt, layerOf, openLayers } from './candidates'
import { groupAt, points } from './groups'
import { bonus, ceiling, groups, rate, study } from './rater'
import { hashAfter } from './shape'
import { ROOT, grow, plant } from './tree'
import { whimFor, worthOfWhims } from './whim'

let toBeat = 0
let leader = -1
let leadingMove = 0

/** The node from which `bestMove` scored most, or -1 if nothing has beaten the score given. */
export function bestNode(): i32 {
  return leader
}

export function bestMove(): i32 {
  return leadingMove
}

/** Starts from the board, which `score` was scored to reach. Every layer must have its width. */
export function startPass(score: i32, floor: i32, nodes: i32, boards: i32): void {
  freeAll()
  openLayers(tiles)
  plant(nodes, boards)
  toBeat = floor
  leader = -1
  expand(ROOT, score, 0)
}

/** Plays some of the candidates of a pruned layer, and offers their moves to the layers below. */
export function advance(layer: i32, from: i32, to: i32): void {
  for (let index = from; index < to; index++) {
    const candidate = candidateAt(layerOf(layer), index)
    expand(grow(candidate.parent, candidate.move), candidate.score, candidate.whims)
  }
}

function expand(node: i32, score: i32, whimsBefore: i32): void {
  study()
  for (let index = 0; index < groups; index++) {
    const group = groupAt(index)
    const reached = score + points(group.size)
    if (reached + ceiling(group) <= toBeat) continue
    // Points are never lost, so a line counts even if the beam has no room to follow it.
    const sure = group.size === tiles ? reached + bonus : reached
    if (sure > toBeat) {
      toBeat = sure
      leader = node
      leadingMove = group.move
    }
    const layer = layerOf(tiles - group.size)
    const whims = whimsBefore + whimFor(group.move)
    const rating = inline.always(rate(group, reached)) + worthOfWhims(whims)
    if (rating <= layer.bar) continue
    const candidate = add(layer)
    candidate.hash = hashAfter(group)
    candidate.rating = rating
    candidate.score = reached
    candidate.parent = node
    candidate.move = i16(group.move)
    candidate.whims = i16(whims)
  }
}
