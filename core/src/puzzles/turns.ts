// Each ruleset's moves without their timing, which a search has no use for.
import type { Board, Special } from '../board/board.ts'
import { allGroups } from '../board/groups.ts'
import {
  ANY_COLOUR,
  SPECIAL,
  cellOf,
  decodeSwap,
  fromOf,
  reversed,
  specialsOf,
  toOf,
} from '../engine/look-ahead/codes.ts'
import { LookAhead } from '../engine/look-ahead/look-ahead.ts'
import { isMatching } from '../engine/look-ahead/swaps.ts'
import { type Deal, modeOf } from '../game/deal.ts'
import { pickGroup } from '../rules/collapse/pick.ts'
import type { Placed } from '../rules/events.ts'
import { oneWayIn } from '../rules/match/one-way.ts'
import { asMatchMode } from '../rules/match/ruleset.ts'
import { MIN_RUN } from '../rules/match/runs.ts'
import type { RulesetId } from '../rules/mode.ts'
import type { Move } from '../rules/move.ts'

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

function afterSwap(ahead: LookAhead, swap: number): Turn {
  const { position, wave } = ahead
  const paired = position.isPair(swap)
  const waves: Placed[][] = []
  const made: Special[] = []
  for (ahead.begin(swap); ahead.findWave(); ahead.playWave()) {
    const places = wave.cleared.toArray()
    waves.push(places.map((place) => ({ tile: position.toTile(place), cell: cellOf(place) })))
    made.push(...specialsOf(wave.made.toArray()))
  }
  const board = position.toBoard()
  ahead.restore(0)
  return { move: decodeSwap(swap), board, waves, made, paired, closedColumn: false }
}

function swaps(deal: Deal): Turns {
  const { freeSwaps } = asMatchMode(modeOf(deal)).rules
  const ahead = new LookAhead({ diagonals: freeSwaps, specials: deal.options.specials === true })
  const { position } = ahead
  return {
    least: MIN_RUN,
    from(board, clearing) {
      ahead.load(board)
      const legal = freeSwaps && !clearing ? ahead.allSwaps() : ahead.matchingSwaps()
      const turns: Turn[] = []
      for (const swap of legal.toArray()) {
        const [from, to] = [fromOf(swap), toOf(swap)]
        const [a, b] = [position.tile(from), position.tile(to)]
        const turn = afterSwap(ahead, swap)
        turns.push(turn)
        // The end can matter only with a special, or with two gems of one colour that a wild joins.
        const hasSpecial = (a | b) & SPECIAL
        if (!(hasSpecial || a & b & ANY_COLOUR) || !isMatching(position, from, to)) continue
        if (hasSpecial || oneWayIn({ board }, [turn.move]))
          turns.push(afterSwap(ahead, reversed(swap)))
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

export function firstWaveSize({ waves: [first = []] }: Turn): number {
  return first.length
}
