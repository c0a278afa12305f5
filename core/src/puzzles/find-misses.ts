// The clear misses of a game, as puzzles. Each is proved with no refill, so only what was in sight counts.
import { type Board, countTiles } from '../board/board.ts'
import { boardToRows } from '../board/rows.ts'
import type { HintedReplay } from '../engine/review.ts'
import { type Deal, modeOf } from '../game/deal.ts'
import { playThrough } from '../game/replay.ts'
import type { WaveEvent } from '../rules/events.ts'
import type { Goal } from '../rules/goals.ts'
import type { RulesetId } from '../rules/mode.ts'
import { type Move, sameMove } from '../rules/move.ts'
import { isSoundPuzzle } from './code.ts'
import { type Puzzle, type RatedPuzzle, puzzleDeal } from './puzzle.ts'
import { appraiseSolo } from './rate.ts'
import { type Option, PuzzleSearch } from './search.ts'
import { type Turn, turnsOf } from './turns.ts'

export interface FoundMiss {
  readonly puzzle: RatedPuzzle
  /** Counted from 0. */
  readonly move: number
  readonly played: Move
}

/** A move that was made on a still board, and all that came of it until the board was still again. */
interface Moment {
  readonly move: number
  readonly played: Move
  readonly before: Board
  readonly after: Board
  readonly waves: readonly WaveEvent[]
}

/** More would bury the misses that matter. */
const MOST_MISSES = 2
/** A shorter chain is no clear gain, and a longer one is asked for as this. */
const CHAIN = { least: 3, most: 6 }
/** No larger Collapse board is searched to its end in time. */
const MOST_TILES = 48

function momentsOf(replay: HintedReplay): Moment[] {
  const moments: Moment[] = []
  let still: Board | null = null
  let open: Omit<Moment, 'after' | 'waves'> | null = null
  let waves: WaveEvent[] = []
  playThrough(replay, ({ state, events }, count, byMove) => {
    const played = replay.moves[count - 1]?.move
    if (byMove && still && played) [open, waves] = [{ move: count - 1, played, before: still }, []]
    waves.push(...events.filter((event) => event.kind === 'wave'))
    still = state.settled ? state.board : null
    if (!still || !open) return
    moments.push({ ...open, after: still, waves })
    open = null
  })
  return moments
}

function proved(puzzle: Puzzle): RatedPuzzle | undefined {
  return isSoundPuzzle(puzzle) ? appraiseSolo(puzzle)?.puzzle : undefined
}

/** What one swap can bring, the least first. */
const PRIZES = ['line', 'chain', 'bomb', 'wild', 'pair'] as const
type Prize = (typeof PRIZES)[number]

function prizesOf(made: readonly unknown[], paired: boolean, chain: number): Prize[] {
  const won = [...made, paired && 'pair', chain >= CHAIN.least && 'chain']
  return PRIZES.filter((prize) => won.includes(prize))
}

const prizesIn = ({ made, paired, waves }: Turn): Prize[] => prizesOf(made, paired, waves.length)
const rankOf = (prizes: readonly Prize[]): number =>
  PRIZES.findLastIndex((each) => prizes.includes(each))
const gemsOf = (turn?: Turn): number => turn?.waves.flat().length ?? 0

function goalOf(prize: Prize, turns: readonly Turn[]): Goal {
  if (prize === 'pair') return { kind: 'pair', count: 1 }
  if (prize !== 'chain') return { kind: 'make', special: prize, count: 1 }
  return {
    kind: 'combo',
    count: Math.min(CHAIN.most, Math.max(...turns.map(({ waves }) => waves.length))),
  }
}

/** A swap offered a prize. The one played did less, and took the chance away. */
function missedSwaps(deal: Deal, moments: readonly Moment[]): FoundMiss[] {
  const puzzleAt = (board: Board, goal: Goal): Puzzle => ({
    kind: 'find',
    mode: deal.mode,
    board: boardToRows(board),
    goal,
    moves: 1,
  })
  const sample = moments[0] && puzzleAt(moments[0].before, { kind: 'pair', count: 1 })
  if (!deal.options.specials || !sample || !isSoundPuzzle(sample)) return []
  const swaps = turnsOf(puzzleDeal(sample))
  const best = new Map<Prize, FoundMiss>()
  for (const { move, played, before, after, waves } of moments) {
    const turns = swaps.from(before, true)
    const own = turns.find((turn) => sameMove(turn.move, played))
    const better = turns.filter((turn) => gemsOf(turn) > gemsOf(own) || turn.paired)
    const prize = PRIZES[rankOf(better.flatMap(prizesIn))]
    if (!prize || best.has(prize)) continue
    // What the refill or a quick second swap brought is not judged, but a prize that came is not missed.
    const came = prizesOf(
      waves.flatMap(({ made }) => made.map(({ tile }) => tile.special)),
      waves.some(({ pairs }) => pairs.length > 0),
      Math.max(0, ...waves.map(({ combo }) => combo)),
    )
    const taken = Math.max(rankOf(came), own ? rankOf(prizesIn(own)) : -1)
    if (taken >= PRIZES.indexOf(prize)) continue
    if (swaps.from(after, true).some((turn) => prizesIn(turn).includes(prize))) continue
    const puzzle = proved(puzzleAt(before, goalOf(prize, turns)))
    if (puzzle) best.set(prize, { puzzle, move, played })
  }
  return PRIZES.toReversed().flatMap((prize) => best.get(prize) ?? [])
}

/** Without the empty rows above and the empty columns beside. */
function trimmed(board: Board): string[] {
  const rows = boardToRows(board).filter((row) => /\d/.test(row))
  const width = Math.max(...rows.map((row) => row.search(/\.*$/)))
  return rows.map((row) => row.slice(0, width))
}

/** The last board that could still be emptied, of a game that did not empty it. */
function missedClearing(deal: Deal, moments: readonly Moment[]): FoundMiss[] {
  const puzzleAt = (board: Board): Puzzle => ({
    kind: 'endgame',
    mode: deal.mode,
    board: trimmed(board),
    goal: { kind: 'clear', count: 1 },
  })
  if (!deal.options.closeColumns) return []
  for (const { move, played, before } of moments.toReversed()) {
    if (countTiles(before) > MOST_TILES) break
    const position = puzzleAt(before)
    const puzzle = proved(position)
    if (!puzzle) continue
    return lostBy(position, played) ? [{ puzzle, move, played }] : []
  }
  return []
}

function lostBy(puzzle: Puzzle, played: Move): boolean {
  const search = new PuzzleSearch(puzzle)
  const isPlayed = ({ turn }: Option): boolean =>
    turn.waves.flat().some(({ cell }) => sameMove({ kind: 'pick', cell }, played))
  return search.options(search.start).find(isPlayed)?.distance === Infinity
}

const FINDERS: Readonly<Record<RulesetId, typeof missedSwaps>> = {
  match: missedSwaps,
  collapse: missedClearing,
}

/** The clearest first. A move that followed a hint was not the player's own. */
export function findMisses(replay: HintedReplay): FoundMiss[] {
  const { deal, hinted = [] } = replay
  // With goals of its own, or another side to leave the board to, the best move is another question.
  if (deal.goals ?? modeOf(deal).hasSides) return []
  const moments = momentsOf(replay).filter(({ move }) => !hinted.includes(move))
  return FINDERS[modeOf(deal).ruleset](deal, moments).slice(0, MOST_MISSES)
}
