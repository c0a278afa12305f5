import { type Board, COLOURS, type Colour, countTiles } from '../../board/board.ts'
import type { Cell } from '../../board/cell.ts'
import { allGroups, groupAt, groupPoints } from '../../board/groups.ts'
import { EMPTY_BOARD_BONUS, pickGroup } from '../../rules/collapse/pick.ts'
import type { Move } from '../../rules/move.ts'
import type { Reason, Why } from '../coaching.ts'
import type { Choice } from '../verdict.ts'
import type { Position } from './solver/search.ts'

/** A group that a pick joins up is worth pointing at if it gains this many tiles. */
const LEAST_JOINED = 3

interface Group {
  readonly colour: Colour | null
  readonly size: number
}

/** What a game comes to, from some position on. */
export interface Course {
  readonly first: Group
  /** After the first pick. */
  readonly board: Board
  readonly largest: Group
  readonly cleared: boolean
  readonly score: number
}

const NO_GROUP: Group = { colour: null, size: 0 }

export function choiceOf(
  { board }: Position,
  move: Move,
  sequel: readonly Move[],
  worth: number,
): Choice {
  const points = move.kind === 'pick' ? groupPoints(groupAt(board, move.cell).length) : 0
  return { move, sequel, worth, points, made: [], spent: [] }
}

/** Plays the picks; `onward` is how the game goes on from there, if it does. */
export function courseOf(position: Position, picks: readonly Cell[], onward?: Course): Course {
  let { board } = position
  let start = { first: NO_GROUP, board }
  let largest = onward?.largest ?? NO_GROUP
  let score = onward?.score ?? 0
  for (const [index, cell] of picks.entries()) {
    const picked = pickGroup(board, cell, position.closeColumns)
    if (!picked.ok) break
    const { group, points, bonus } = picked.value
    const taken = { colour: group[0]?.tile.colour ?? null, size: group.length }
    board = picked.value.board
    score += points + bonus
    if (index === 0) start = { first: taken, board }
    if (taken.size > largest.size) largest = taken
  }
  return { ...start, largest, score, cleared: onward?.cleared ?? countTiles(board) === 0 }
}

function largestOn(board: Board): number {
  return Math.max(0, ...allGroups(board).map(({ length }) => length))
}

function clearingReason(played: Course, best: Course): Reason | null {
  if (!best.cleared || played.cleared) return null
  const { colour } = played.first
  const left = played.board.tiles.filter((tile) => tile?.colour === colour).length
  return colour && left === 1 ? { kind: 'strands', colour } : { kind: 'clears' }
}

function groupReason({ board }: Position, played: Course, best: Course): Reason | null {
  const { colour, size: count } = best.largest
  const instead = played.largest.size
  if (!colour || count <= instead) return null
  if (played.first.colour === colour && best.first.colour !== colour)
    return { kind: 'saves-colour', colour, count, instead }
  const joined = largestOn(best.board)
  const otherwise = Math.max(largestOn(played.board), played.first.size)
  return joined >= Math.max(largestOn(board), otherwise) + LEAST_JOINED
    ? { kind: 'joins', count: joined, instead: otherwise }
    : { kind: 'larger-group', colour, count, instead }
}

/** Whether no colour has more tiles, which is what makes it the one to save at a glance. */
function isCommonest({ tiles }: Board, colour: Colour): boolean {
  const countOf = (each: Colour): number => tiles.filter((tile) => tile?.colour === each).length
  return COLOURS.every((each) => countOf(each) <= countOf(colour))
}

function isPlain({ board }: Position, reason: Reason): boolean {
  if (reason.kind === 'saves-colour') return isCommonest(board, reason.colour)
  return reason.kind === 'strands' || reason.kind === 'joins'
}

/** Compares the best game found after the pick played with a better one from the same position. */
export function whyBetter(position: Position, played: Course, best: Course): Why {
  const clearing = clearingReason(played, best)
  const group = groupReason(position, played, best)
  const byGroup = groupPoints(best.largest.size) - groupPoints(played.largest.size)
  const weighty = group && byGroup >= (best.score - played.score) / 4 ? group : null
  const found = clearing && byGroup <= EMPTY_BOARD_BONUS ? [clearing, weighty] : [weighty, clearing]
  const [first = { kind: 'lesser-groups' }, ...rest] = found.filter((reason) => reason !== null)
  return { reasons: [first, ...rest], sight: isPlain(position, first) ? 'plain' : 'ahead' }
}
