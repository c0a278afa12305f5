import { Session } from '../game/session.ts'
import { meetsGoal, positionKey, positionOf } from '../puzzles/answers.ts'
import { type Attempt, openAttempt, tryMove } from '../puzzles/attempt.ts'
import { DuelEnding } from '../puzzles/duel-ending.ts'
import { answersOf, refute } from '../puzzles/provers.ts'
import { type RatedPuzzle, isOwnSwap, puzzleDeal } from '../puzzles/puzzle.ts'
import { type Move, moveName } from '../rules/move.ts'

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
export function misjudged(puzzle: RatedPuzzle): string[] {
  const session = new Session(puzzleDeal(puzzle))
  const answers = answersOf(puzzle)
  const known = new Map<string, boolean>()
  const faults: string[] = []
  const swaps = (): Move[] =>
    session
      .moves()
      .flatMap((move) =>
        move.kind === 'swap' ? [move, { ...move, from: move.to, to: move.from }] : [],
      )

  function after<T>(line: readonly Move[], look: () => T): T {
    for (const move of line) {
      if (!session.play(move).ok) throw new RangeError(`the rules refuse ${moveName(move)}`)
      session.settle()
    }
    const seen = look()
    for (let left = line.length; left > 0; left--) session.undo()
    return seen
  }

  function isWon(): boolean {
    const { state, moveCount } = session
    if (state.over) return meetsGoal(puzzle, state)
    const position = positionOf(state, moveCount)
    const key = positionKey(puzzle, position)
    const before = known.get(key)
    if (before !== undefined) return before
    const isOwn = isOwnSwap(puzzle, moveCount)
    const suitsMover = (move: Move): boolean => after([move], isWon) === isOwn
    // The fast search only says what to try first.
    const likely = new DuelEnding(puzzle).best(position)
    const won = ((likely && suitsMover(likely.move)) || swaps().some(suitsMover)) === isOwn
    known.set(key, won)
    return won
  }

  function check(attempt: Attempt): void {
    const checked = new Set<string>()
    for (const move of swaps()) {
      const name = [...attempt.steps.moves, move].map(moveName).join(', ')
      const judged = tryMove(attempt, answers, move)
      if (!judged.ok) throw new RangeError(`the judge refuses ${name}`)
      const { verdict, position, replies } = judged.value
      const key = positionKey(puzzle, position)
      if (checked.has(key)) continue
      checked.add(key)
      if (after([move], isWon) === (verdict === 'wrong')) faults.push(`${name} is not ${verdict}`)
      if (verdict === 'right') after([move, ...replies], () => check(judged.value.attempt))
      if (verdict !== 'wrong') continue
      const { line, scores } = refute(puzzle, position)
      const end = after([move, ...line], () => session.state)
      if (
        end.movesLeft !== 0 ||
        meetsGoal(puzzle, end) ||
        String(end.duel?.scores) !== String(scores)
      )
        faults.push(`${name} is not refuted as it is said to be`)
    }
  }

  if (!isWon()) return ['it cannot be won']
  check(openAttempt(puzzle))
  return faults
}
