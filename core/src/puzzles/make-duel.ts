// Candidates for the bank of duel puzzles, from duels that bots play.
import { MAX_SEED, type Rng } from '../base/rng.ts'
import { boardToRows } from '../board/rows.ts'
import { newDeal } from '../game/deal.ts'
import { Session } from '../game/session.ts'
import { DUEL_SWAPS, otherSide, swapsInTurn } from '../rules/sides.ts'
import { positionOf } from './answers.ts'
import { DuelEnding } from './duel-ending.ts'
import { CLEAR_GAP } from './duel-puzzle.ts'
import { MOST_MOVES, type Puzzle, type PuzzlePosition, WIN, ownSide, standingOf } from './puzzle.ts'

/** By then there are specials about, and scores worth the name. */
const FROM_SWAP = 8
/** The most that a puzzle's scores may be apart. */
const MAX_LEAD = 500
const STEP = 10

/** The position with so many swaps left, and with scores that only its best swap or two can win from. */
function withScores(
  position: PuzzlePosition,
  moves: number,
  mostSwaps: number,
  rng: Rng,
): Puzzle | null {
  const { sight, scores } = standingOf(position)
  const level = { ...position, duel: { sight, scores: [0, 0] } } as const
  if (new DuelEnding({ moves: 1 }).choices(level).length > mostSwaps) return null
  const choices = new DuelEnding({ moves }).choices(level)
  const margins = choices.map(({ margin }) => margin)
  const gapAfter = (place: number): number =>
    (margins[place] ?? 0) - (margins[place + 1] ?? Infinity)
  const last = [0, 1].find((place) => gapAfter(place) >= CLEAR_GAP)
  if (last === undefined) return null
  const most = Math.max(...choices.map(({ points }) => points))
  if (moves > 1 && choices.slice(0, last + 1).some(({ points }) => points === most)) return null
  const lead = STEP * (1 + rng.below(gapAfter(last) / STEP)) - (margins[last] ?? 0)
  const rival = scores[otherSide(ownSide({ moves }))]
  if (Math.abs(lead) > Math.min(MAX_LEAD, rival)) return null
  return {
    kind: 'duel',
    mode: 'duel',
    board: boardToRows(position.board),
    goal: WIN,
    moves,
    duel: {
      sight,
      scores: ownSide({ moves }) === 0 ? [rival + lead, rival] : [rival, rival + lead],
    },
  }
}

/** Each bot takes the swap that scores most, or else looks through its turn and the first reply. */
export function duelCandidate(rng: Rng, hardness: number): Puzzle | null {
  const moves = Math.min(MOST_MOVES.duel, 1 + Math.floor(hardness * 3.6 + rng.below(10) / 10))
  const mostSwaps = 8 + hardness * 24
  const looksAhead = [rng.below(2) > 0, rng.below(2) > 0]
  const from = FROM_SWAP + rng.below(DUEL_SWAPS / 2)
  const session = new Session(newDeal('duel', rng.below(MAX_SEED)))
  while (!session.state.over) {
    const { movesLeft = 0, duel } = session.state
    const position = positionOf(session.state, 0)
    const puzzle = session.moveCount >= from && withScores(position, moves, mostSwaps, rng)
    if (puzzle) return puzzle
    const depth = looksAhead[duel?.mover ?? 0] ? swapsInTurn(movesLeft) + 1 : 1
    const best = new DuelEnding({ moves: depth }).best(position)
    if (!best || !session.play(best.move).ok) break
    session.settle()
  }
  return null
}
