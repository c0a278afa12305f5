import { COLOUR_NAMES, cellName, tileAt } from 'gemfall-core/internal/board'
import { Session } from 'gemfall-core/internal/game'
import {
  type Answers,
  type Attempt,
  type Puzzle,
  type Refutation,
  type TrySteps,
  answersOf,
  isReply,
  ownFirst,
  puzzleDeal,
  refute,
  takeHint,
  takeSolution,
  tryMove,
} from 'gemfall-core/internal/puzzles'
import { type Move, cellsOf, moveName } from 'gemfall-core/internal/rules'
import { plural, print } from '../output.ts'
import type { Keyboard } from './keyboard.ts'
import { kindOf } from './kinds/kinds.ts'
import { describeScores, nameMover } from './kinds/puzzle.ts'
import { type Command, type Referee, Round } from './round.ts'
import { rulesetOf } from './rulesets/rulesets.ts'
import { bold } from './style.ts'

function describeDefeat(puzzle: Puzzle, { line, scores = [0, 0] }: Refutation): string {
  const [own, rivals] = ownFirst(puzzle, scores)
  const first = (puzzle.moves ?? 0) - line.length
  const swaps = line.map((move, place) => `${nameMover(puzzle, first + place)} ${moveName(move)}`)
  const end =
    own === rivals ? `That only draws, at ${own} each.` : `You would lose, ${own} to ${rivals}.`
  return line.length > 0 ? `${end} Best play from there: ${swaps.join(', ')}.` : end
}

function describeRefutation(puzzle: Puzzle, why: Refutation, swapsLeft = 0): string {
  const { reason, line, cells, colour } = why
  if (reason === 'outscored') return describeDefeat(puzzle, why)
  if (reason === 'out-of-moves') return 'That was the last swap, and it missed the goal.'
  if (reason === 'no-way')
    return `From there, you cannot reach the goal in ${plural(swapsLeft, 'swap')}.`
  const after =
    line.length > 0 ? `Even the best play from there (${line.map(moveName).join(', ')})` : 'That'
  const left = colour
    ? `leaves only ${plural(cells.length, `${COLOUR_NAMES[colour - 1]} gem`)} (${colour}) on ${cells.map(cellName).join(' and ')}: too few to clear`
    : `leaves ${plural(cells.length, 'gem')} and no move`
  return `${after} ${left}.`
}

/** Puts each step of a try to the core's judge, and shows its answer. */
export class PuzzleReferee implements Referee {
  readonly commands: readonly Command[]
  #attempt: Attempt
  readonly #answers: Answers
  readonly #round: Round
  readonly #keyboard: Keyboard
  readonly #keep: (steps: TrySteps) => Promise<void>

  /** `keep` hears of each step before it is shown, so that leaving escapes nothing. */
  constructor(
    attempt: Attempt,
    keyboard: Keyboard,
    keep: (steps: TrySteps) => Promise<void>,
    others: readonly Command[],
  ) {
    const session = new Session(puzzleDeal(attempt.puzzle))
    this.commands = [
      { word: 'hint', help: 'where to look; a second time, the move', run: () => this.#hint() },
      { word: 'solution', help: 'play it to the end', run: () => this.#showSolution() },
      ...others,
      { word: 'exit', help: 'leave; the puzzle waits for you', run: () => this.leave() },
    ]
    this.#keyboard = keyboard
    this.#attempt = attempt
    this.#answers = answersOf(attempt.puzzle)
    this.#keep = keep
    this.#round = new Round(session, kindOf(session.deal), this, keyboard, () => 0)
  }

  play(): Promise<void> {
    this.#setUp()
    this.#round.open()
    this.#round.show()
    return this.#round.run()
  }

  leave(): void {
    this.#round.leave()
  }

  async move(move: Move): Promise<void> {
    const round = this.#round
    const judged = tryMove(this.#attempt, this.#answers, move)
    const before = round.session.state.score
    if (!round.play(move) || !judged.ok) return
    const { attempt, verdict, position, replies } = judged.value
    const { puzzle } = attempt
    await this.#step(attempt)
    this.#tellPoints('You score', before)
    if (verdict === 'right' && replies.length === 0)
      return round.show([`${bold('Right.')} Keep going.`])
    if (replies.length > 0) print(bold('Right.'))
    for (const reply of replies) this.#showSwap(reply)
    // What was typed ahead was meant for a board that will not come.
    await this.#keyboard.ignoreTyping(0)
    if (verdict === 'right') return round.show()
    if (verdict === 'solved') return this.#tellScores()
    const why = refute(puzzle, position)
    print(
      `${bold('Not that one.')} ${describeRefutation(puzzle, why, round.session.state.movesLeft)}`,
    )
    for (const each of why.line) {
      if (puzzle.duel) this.#showSwap(each)
      else round.play(each)
    }
    this.#tellScores()
    if (why.cells.length > 0) print('', ...round.draw(why.cells), '')
    this.#setUp()
    round.show(['Have another go.'])
  }

  /** A duel's swap that the player did not make is shown on its board first, and then played. */
  #showSwap(move: Move): void {
    const round = this.#round
    const { moveCount, state } = round.session
    const isRivals = isReply(this.#attempt.puzzle, moveCount)
    print('', ...round.draw(cellsOf(move)), '')
    round.play(move)
    const name = bold(moveName(move))
    this.#tellPoints(
      isRivals ? `Your rival swaps ${name}, and scores` : `You swap ${name}, and score`,
      state.score,
    )
  }

  /** Only in a duel do points count. */
  #tellPoints(words: string, before: number): void {
    const { duel, score } = this.#round.session.state
    if (duel) print(`${words} ${score - before}.`)
  }

  #tellScores(): void {
    const { duel } = this.#round.session.state
    if (duel) print(describeScores(this.#attempt.puzzle, duel.scores))
  }

  /** The board after the moves that stand. */
  #setUp(): void {
    const round = this.#round
    round.session = new Session(round.session.deal)
    for (const move of this.#attempt.steps.moves) round.play(move)
  }

  #step(attempt: Attempt): Promise<void> {
    this.#attempt = attempt
    return this.#keep(attempt.steps)
  }

  async #hint(): Promise<void> {
    const hint = takeHint(this.#attempt, this.#answers)
    if (!hint) return print('It cannot be solved from here.')
    const { attempt, move, whole } = hint
    const { board } = attempt.state
    await this.#step(attempt)
    if (whole)
      return this.#round.point(rulesetOf(this.#round.session.mode).describeHint(hint, board))
    const where =
      move.kind === 'swap'
        ? `move the gem on ${bold(cellName(move.from))}`
        : `pick a group of colour ${bold(`${tileAt(board, move.cell)?.colour}`)}`
    print(`Hint: ${where}. Type hint again for the move.`)
  }

  async #showSolution(): Promise<void> {
    const round = this.#round
    const solution = takeSolution(this.#attempt, this.#answers)
    if (!solution) return
    await this.#step(solution.attempt)
    for (const move of solution.line) {
      if (solution.attempt.puzzle.duel) {
        this.#showSwap(move)
        continue
      }
      round.play(move)
      const { tiles } = round.session.state.board
      print('', bold(moveName(move)), ...(tiles.some(Boolean) ? round.draw() : []))
    }
    this.#tellScores()
    round.leave()
  }
}
