import { modeOf } from '../game/deal.ts'
import { Session } from '../game/session.ts'
import { meetsGoal, positionKey, positionOf } from '../puzzles/answers.ts'
import { type Attempt, openAttempt, tryMove } from '../puzzles/attempt.ts'
import { DuelEnding } from '../puzzles/duel-ending.ts'
import { answersOf, refute } from '../puzzles/provers.ts'
import { type RatedPuzzle, ownSide, puzzleDeal } from '../puzzles/puzzle.ts'
import type { Refutation } from '../puzzles/search.ts'
import { type State, settledState } from '../rules/mode.ts'
import { type Move, moveName } from '../rules/move.ts'

/** Longer than any chain. */
const LATER_MS = 60_000

/** A first move that the judge calls wrong. */
export function wrongMove(puzzle: RatedPuzzle): Move {
  const [attempt, answers] = [openAttempt(puzzle), answersOf(puzzle)]
  const wrong = new Session(puzzleDeal(puzzle)).moves().find((move) => {
    const judged = tryMove(attempt, answers, move)
    return judged.ok && judged.value.verdict === 'wrong'
  })
  if (!wrong) throw new RangeError(`no first move of ${puzzle.id} is wrong`)
  return wrong
}

/**
 * Proves a duel puzzle by the ordinary rules: at every position that a solver can reach, each swap
 * from both ends, against every defence. It gives the lines on which the judge says otherwise.
 */
export function misjudged(puzzle: RatedPuzzle, answers = answersOf(puzzle)): string[] {
  const mode = modeOf(puzzleDeal(puzzle))
  const known = new Map<string, boolean>()
  const faults: string[] = []
  const playedBy = ({ movesLeft = 0 }: State): number => (puzzle.moves ?? 0) - movesLeft
  const timeOf = (state: State): number => playedBy(state) * LATER_MS
  const swaps = (state: State): Move[] =>
    mode
      .moves(state, timeOf(state))
      .flatMap((move) =>
        move.kind === 'swap' ? [move, { ...move, from: move.to, to: move.from }] : [],
      )

  function after(state: State, move: Move): State {
    const step = mode.play(state, move, timeOf(state))
    if (!step.ok) throw new RangeError(`the rules refuse ${moveName(move)}`)
    return settledState(mode, step.value.state)
  }

  function isWon(state: State): boolean {
    if (state.over) return meetsGoal(puzzle, state)
    const position = positionOf(state, playedBy(state))
    const key = positionKey(puzzle, position)
    const before = known.get(key)
    if (before !== undefined) return before
    const isOwn = state.duel?.mover === ownSide(puzzle)
    const suitsMover = (move: Move): boolean => isWon(after(state, move)) === isOwn
    // The fast search only says what to try first.
    const likely = new DuelEnding(puzzle).best(position)
    const won = ((likely && suitsMover(likely.move)) || swaps(state).some(suitsMover)) === isOwn
    known.set(key, won)
    return won
  }

  function check(attempt: Attempt): void {
    const checked = new Set<string>()
    for (const move of swaps(attempt.state)) {
      const name = [...attempt.steps.moves, move].map(moveName).join(', ')
      const judged = tryMove(attempt, answers, move)
      if (!judged.ok) throw new RangeError(`the judge refuses ${name}`)
      const { verdict, position } = judged.value
      const key = positionKey(puzzle, position)
      if (checked.has(key)) continue
      checked.add(key)
      const state = after(attempt.state, move)
      if (isWon(state) === (verdict === 'wrong')) faults.push(`${name} is not ${verdict}`)
      else if (verdict === 'right') check(judged.value.attempt)
      else if (verdict === 'wrong' && !isRefuted(state, refute(puzzle, position)))
        faults.push(`${name} is not refuted as it is said to be`)
    }
  }

  function isRefuted(state: State, { line, scores }: Refutation): boolean {
    const end = line.reduce(after, state)
    return (
      end.movesLeft === 0 && !meetsGoal(puzzle, end) && String(end.duel?.scores) === String(scores)
    )
  }

  const attempt = openAttempt(puzzle)
  if (!isWon(attempt.state)) return ['it cannot be won']
  check(attempt)
  return faults
}
