// Each ruleset's moves without their timing, which a search has no use for.
import type { Board, Special } from '../board/board.ts'
import { indexOf } from '../board/cell.ts'
import { fall } from '../board/gravity.ts'
import { allGroups } from '../board/groups.ts'
import { type Deal, modeOf } from '../game/deal.ts'
import { pickGroup } from '../rules/collapse/pick.ts'
import type { Placed } from '../rules/events.ts'
import { asMatchMode } from '../rules/match/ruleset.ts'
import { MIN_RUN } from '../rules/match/runs.ts'
import { allSwaps, isMatching, swapTiles } from '../rules/match/swaps.ts'
import { resolveWave } from '../rules/match/wave.ts'
import type { RulesetId } from '../rules/mode.ts'
import type { Move, Swap } from '../rules/move.ts'

/** A move, and all that follows from it. */
export interface Turn {
  readonly move: Move
  readonly board: Board
  /** What each wave cleared. The first is what a player sees at a glance. */
  readonly waves: readonly (readonly Placed[])[]
  readonly made: readonly Special[]
  readonly paired: boolean
  readonly closedColumn: boolean
}

export interface Turns {
  /** The fewest tiles of a colour that can be cleared. */
  readonly least: number
  /** Every legal move. With `clearing`, only those that clear something. */
  from(board: Board, clearing: boolean): Turn[]
}

function afterSwap(start: Board, move: Swap, makesSpecials: boolean): Turn {
  let board = swapTiles(start, move)
  const [from, to] = [indexOf(board, move.from), indexOf(board, move.to)]
  const paired = Boolean(board.tiles[from]?.special && board.tiles[to]?.special)
  const waves: (readonly Placed[])[] = []
  const made: Special[] = []
  let cause = { swapped: [from, to], pairs: paired ? [{ from, to }] : [] }
  for (;;) {
    const wave = resolveWave(board, { ...cause, makesSpecials, nextId: board.tiles.length })
    if (!wave) return { move, board, waves, made, paired, closedColumn: false }
    waves.push(wave.cleared)
    made.push(...wave.made.flatMap(({ tile }) => tile.special ?? []))
    board = fall(wave.board).board
    cause = { swapped: [], pairs: [] }
  }
}

function swaps(deal: Deal): Turns {
  const { freeSwaps } = asMatchMode(modeOf(deal)).rules
  const every = [...allSwaps(deal.options, freeSwaps)].map((swap) => ({
    swap,
    from: indexOf(deal.options, swap.from),
    to: indexOf(deal.options, swap.to),
  }))
  const specials = deal.options.specials === true
  return {
    least: MIN_RUN,
    from(board, clearing) {
      const turns: Turn[] = []
      for (const { swap, from, to } of every) {
        const [a, b] = [board.tiles[from], board.tiles[to]]
        if (!a || !b) continue
        if (isMatching(board, swap)) {
          turns.push(afterSwap(board, swap, specials))
          // A special appears on the gem that was moved, and a pair goes off around it.
          if (a.special || b.special)
            turns.push(afterSwap(board, { ...swap, from: swap.to, to: swap.from }, specials))
        } else if (freeSwaps && !clearing) {
          turns.push({
            move: swap,
            board: swapTiles(board, swap),
            waves: [],
            made: [],
            paired: false,
            closedColumn: false,
          })
        }
      }
      return turns
    },
  }
}

function picks({ options }: Deal): Turns {
  return {
    least: 2,
    from: (board) =>
      allGroups(board).flatMap(([cell]): Turn[] => {
        const picked = cell && pickGroup(board, cell, options.closeColumns === true)
        if (!cell || !picked?.ok) return []
        const { group, slides } = picked.value
        return [
          {
            move: { kind: 'pick', cell },
            board: picked.value.board,
            waves: [group],
            made: [],
            paired: false,
            closedColumn: slides.length > 0,
          },
        ]
      }),
  }
}

const TURNS: Readonly<Record<RulesetId, (deal: Deal) => Turns>> = { match: swaps, collapse: picks }

export function turnsOf(deal: Deal): Turns {
  return TURNS[modeOf(deal).ruleset](deal)
}

export function glance({ waves: [first = []] }: Turn): number {
  return first.length
}
