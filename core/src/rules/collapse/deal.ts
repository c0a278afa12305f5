import { Rng } from '../../base/rng.ts'
import { type Board, COLOURS, type Colour, makeBoard } from '../../board/board.ts'
import type { Cell } from '../../board/cell.ts'
import { hasGroup } from '../../board/groups.ts'
import type { Options } from '../options.ts'
import { Draft, type PlannedPick } from './draft.ts'

export interface CollapseDeal {
  readonly board: Board
  /** For a clearable deal, picks that empty it. */
  readonly way: readonly Cell[] | null
}

/** How often a column is tried before it counts as a dead end. */
const TRIES = 6

/**
 * Clears the columns from right to left. So a dead end is met soon after the pick that led to it,
 * and no gap opens between columns: the same picks serve whether columns close or not.
 */
function plan(options: Options, rng: Rng): readonly PlannedPick[] {
  /** The furthest game so far, as it stood after each column. */
  let best: Draft[] = []
  // The longer it is stuck, the further it may back up.
  for (let setback = 1; ; setback++) {
    const trail = best.slice(0, Math.max(0, best.length - rng.below(setback)))
    let failures = 0
    while (failures < TRIES) {
      const draft = new Draft(options, rng, trail.at(-1))
      failures = draft.emptyLastColumn() ? 0 : failures + 1
      if (failures > 0) continue
      if (draft.left === 0) return draft.picks
      trail.push(draft)
    }
    const gain = (best.at(-1)?.left ?? options.cols) - (trail.at(-1)?.left ?? options.cols)
    if (gain >= 0) best = trail
    if (gain > 0) setback = 1
  }
}

function attempt(options: Options, rng: Rng): CollapseDeal {
  const dealt = (colourOf: (id: number) => Colour | null) =>
    makeBoard(options, (_, id) => ({ id, colour: colourOf(id), special: null }))
  if (!options.clearable) {
    const palette = COLOURS.slice(0, options.colours)
    return { board: dealt(() => rng.pick(palette)), way: null }
  }
  const picks = plan(options, rng)
  const colours = new Map(picks.flatMap(({ tiles, colour }) => tiles.map(({ id }) => [id, colour])))
  return { board: dealt((id) => colours.get(id) ?? null), way: picks.map(({ cell }) => cell) }
}

export function dealCollapse(options: Options, seed: number): CollapseDeal {
  const rng = new Rng(seed)
  for (;;) {
    const deal = attempt(options, rng)
    const colours = new Set(deal.board.tiles.map((tile) => tile?.colour))
    if (colours.size === options.colours && hasGroup(deal.board)) return deal
  }
}
