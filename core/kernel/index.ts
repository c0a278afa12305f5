// The solver's inner loops, in AssemblyScript. `npm run kernel` compiles them to WebAssembly.
import { tiles } from './board'
import { play } from './groups'
import { bestGroup, groups, study } from './rater'

export { advance, bestMove, bestNode, startPass } from './beam'
export { boardBytes, clearBoard, stack } from './board'
export { BYTES_PER_WIDTH, overflowed, prune, setWidth } from './candidates'
export { BIASES, OUTPUTS, TABLE_WEIGHTS } from './network'
export { TERM_WEIGHTS, setBonus, setScale } from './rater'
export { forget } from './shape'
export { BYTES_PER_NODE, moveTo, parentOf } from './tree'
export { setWhims } from './whim'

export function tilesLeft(): i32 {
  return tiles
}

/** Plays the best-rated move and returns it, or -1 if there is none. */
export function playBest(): i32 {
  study()
  if (groups === 0) return -1
  const move = bestGroup().move
  play(move)
  return move
}
