import { sameCell } from '../board/cell.ts'
import type { Move, TimedMove } from '../rules/move.ts'
import type { Game } from './game.ts'
import { replayOver, sourceOf } from './growing-replay.ts'
import { MAX_MOVES, type Replay } from './replay.ts'

/** A list keeps its first `kept` items, and these follow them. */
export interface Tail<T> {
  readonly kept: number
  readonly added: readonly T[]
}

/** What play has done to a game since it was last saved. A list that is left out is as it was. */
export interface GameChange {
  readonly playedAt: string
  readonly end: number
  readonly moves?: Tail<TimedMove>
  readonly hinted?: Tail<number>
  readonly undone?: Tail<Move>
}

type Same<T> = (a: T, b: T) => boolean

/** Unlike `sameMove`, it tells which way round a swap was made. */
function alike(a: Move, b: Move): boolean {
  if (a.kind === 'pick') return b.kind === 'pick' && sameCell(a.cell, b.cell)
  return b.kind === 'swap' && sameCell(a.from, b.from) && sameCell(a.to, b.to)
}

function alikeAndAsLate(a: TimedMove, b: TimedMove): boolean {
  return a.at === b.at && alike(a.move, b.move)
}

function sharedStart<T>(a: readonly T[], b: readonly T[], same: Same<T>): number {
  const most = Math.min(a.length, b.length)
  for (let count = 0; count < most; count++) {
    const one = a[count]
    const other = b[count]
    if (one === other) continue
    if (one === undefined || other === undefined || !same(one, other)) return count
  }
  return most
}

export function startsWithMoves(moves: readonly TimedMove[], first: readonly TimedMove[]): boolean {
  return sharedStart(moves, first, alikeAndAsLate) === first.length
}

/** Whether the game in hand has been played on, helped or ended in another place, by these saves. */
export function hasGoneOnElsewhere(inHand: Game, saves: readonly { game: Game }[]): boolean {
  const saved = saves.find(({ game }) => game.id === inHand.id)?.game
  return (
    !saved ||
    !startsWithMoves(inHand.replay.moves, saved.replay.moves) ||
    saved.assists.some((assist) => !inHand.assists.includes(assist))
  )
}

function tailOf<T>(same: Same<T>, before: readonly T[] = [], after: readonly T[] = []) {
  const kept = sharedStart(before, after, same)
  const unchanged = kept === before.length && kept === after.length
  return unchanged ? undefined : { kept, added: after.slice(kept) }
}

function newMoves(before: Replay, after: Replay): Tail<TimedMove> | undefined {
  const [was, is] = [sourceOf(before), sourceOf(after)]
  if (was.list !== is.list) return tailOf(alikeAndAsLate, before.moves, after.moves)
  if (was.count === is.count) return undefined
  return { kept: Math.min(was.count, is.count), added: is.list.slice(was.count, is.count) }
}

/** The parts that no change holds. */
function labelOf(game: Game): Record<string, unknown> {
  const { playedAt: _playedAt, replay, hinted: _hinted, undone: _undone, ...label } = game
  return { ...label, deal: replay.deal }
}

/** `null` unless all else is the very same: a rival may be too long to compare twice a second. */
export function changeBetween(before: Game, after: Game): GameChange | null {
  const [was, is] = [labelOf(before), labelOf(after)]
  if (Object.keys({ ...was, ...is }).some((key) => was[key] !== is[key])) return null
  const moves = newMoves(before.replay, after.replay)
  const hinted = tailOf<number>(Object.is, before.hinted, after.hinted)
  const undone = tailOf(alike, before.undone, after.undone)
  return {
    playedAt: after.playedAt,
    end: after.replay.end,
    ...(moves && { moves }),
    ...(hinted && { hinted }),
    ...(undone && { undone }),
  }
}

function withTails<T>(
  start: readonly T[] | undefined,
  tails: readonly (Tail<T> | undefined)[],
): readonly T[] | null {
  let list: T[] | undefined
  for (const { kept, added } of tails.filter((tail) => tail !== undefined)) {
    list ??= start?.slice() ?? []
    if (kept > list.length || kept + added.length > MAX_MOVES) return null
    list.length = kept
    for (const item of added) list.push(item)
  }
  return list ?? start ?? []
}

/** The lists of moves that were made here, which may therefore be added to. */
const ownLists = new WeakMap<readonly TimedMove[], TimedMove[]>()

/** A list with the replay's moves after these tails. Moves that only follow on cost no copy. */
function movesAfter(
  replay: Replay,
  tails: readonly (Tail<TimedMove> | undefined)[],
): readonly TimedMove[] | null {
  const { list, count } = sourceOf(replay)
  const own = ownLists.get(list)
  const { kept, added } = tails[0] ?? { kept: count, added: [] }
  if (own?.length === count && tails.length === 1 && kept === count) {
    if (count + added.length > MAX_MOVES) return null
    for (const move of added) own.push(move)
    return own
  }
  const copy = withTails(replay.moves, tails)?.slice()
  if (copy) ownLists.set(copy, copy)
  return copy ?? null
}

/** `null` if they are not changes of this game. Whether its moves are legal is not checked. */
export function withChanges(game: Game, changes: readonly GameChange[]): Game | null {
  const last = changes.at(-1)
  if (!last) return game
  const { hinted: wasHinted, undone: wasUndone, replay, ...label } = game
  const each = <Key extends keyof GameChange>(key: Key) => changes.map((change) => change[key])
  const moves = movesAfter(replay, each('moves'))
  const hinted = withTails(wasHinted, each('hinted'))
  const undone = withTails(wasUndone, each('undone'))
  if (!moves || !hinted || !undone) return null
  return {
    ...label,
    playedAt: last.playedAt,
    replay: replayOver(replay.deal, moves, last.end),
    ...(hinted.length > 0 && { hinted }),
    ...(undone.length > 0 && { undone }),
  }
}
