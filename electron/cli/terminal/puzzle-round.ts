import { type Cell, cellName, tileAt } from 'gemfall-core/internal/board'
import { Session } from 'gemfall-core/internal/game'
import { type PuzzleTry, withSteps } from 'gemfall-core/internal/progress'
import {
  type PuzzlePosition,
  PuzzleSearch,
  type TrySteps,
  isOpen,
  puzzleDeal,
} from 'gemfall-core/internal/puzzles'
import { type Move, isWon, moveName, parseMove } from 'gemfall-core/internal/rules'
import { print } from '../output.ts'
import { drawBoard, drawLegend } from './board-view.ts'
import type { Keyboard } from './keyboard.ts'
import { PUZZLE_ADVICE, PUZZLE_COMMANDS, describeGoal, describeRefutation } from './puzzle-texts.ts'
import { rulesetOf } from './rulesets/rulesets.ts'
import { IN_COLOUR, bold } from './style.ts'
import { quote, whyRefused } from './texts.ts'

/** One try at a puzzle, from where it was left to its end or the player's exit. */
export class PuzzleRound {
  attempt: PuzzleTry
  readonly #keep: (attempt: PuzzleTry) => Promise<void>
  readonly #search: PuzzleSearch
  #session: Session
  /** The hints that this position has had. */
  #hinted = 0

  /** `keep` hears of each step before it is shown, so that leaving escapes nothing. */
  constructor(attempt: PuzzleTry, keep: (attempt: PuzzleTry) => Promise<void>) {
    this.attempt = attempt
    this.#keep = keep
    this.#search = new PuzzleSearch(attempt.puzzle)
    this.#session = this.#resumed()
  }

  async play(keyboard: Keyboard): Promise<void> {
    const { mode } = this.#session
    await this.#keep(this.attempt)
    print(
      `${rulesetOf(mode).howToMove(mode)}.`,
      'Or type hint, solution, help or exit.',
      PUZZLE_ADVICE[this.attempt.puzzle.kind],
    )
    this.#show()
    while (isOpen(this.attempt)) {
      const line = await keyboard.ask('Your move> ')
      if (line === null || /^(exit|quit|q)$/i.test(line)) return
      await this.#obey(line)
    }
  }

  get #position(): PuzzlePosition {
    return { board: this.#session.state.board, played: this.#session.moveCount }
  }

  #resumed(): Session {
    const session = new Session(puzzleDeal(this.attempt.puzzle))
    session.settle()
    for (const move of this.attempt.moves) {
      if (!session.play(move).ok) break
      session.settle()
    }
    return session
  }

  async #obey(line: string): Promise<void> {
    const { mode } = this.#session
    const ruleset = rulesetOf(mode)
    const word = line.toLowerCase()
    if (word === 'hint') return this.#hint()
    if (word === 'solution') return this.#showSolution()
    if (word === 'board') return this.#show()
    if (['help', '?', ''].includes(word))
      return print(
        `${ruleset.howToMove(mode)}. a1 is the bottom left.`,
        ...ruleset.rules(mode, this.#session.state.options),
        ...PUZZLE_COMMANDS,
      )
    const move = parseMove(line)
    if (move) return this.#move(move)
    print(`${quote(line)} is not a cell or a command. Try ${ruleset.example}, or help.`)
  }

  async #step(change: Partial<TrySteps>): Promise<void> {
    this.attempt = withSteps(this.attempt, change, new Date())
    await this.#keep(this.attempt)
  }

  async #move(move: Move): Promise<void> {
    const session = this.#session
    const played = session.play(move)
    if (!played.ok) return print(whyRefused(played.error, move, session.mode, session.state.board))
    session.settle()
    const solved = isWon(session.state)
    if (!solved && this.#search.prospects(this.#position).distance === Infinity)
      return this.#refute()
    await this.#step({ moves: session.replay().moves.map((each) => each.move), solved })
    this.#hinted = 0
    if (solved) return
    print(`${bold('Right.')} Keep going.`)
    this.#show()
  }

  async #refute(): Promise<void> {
    await this.#step({ mistakes: this.attempt.mistakes + 1 })
    const session = this.#session
    const refutation = this.#search.refute(this.#position)
    print(
      `${bold('Not that one.')} ${describeRefutation(refutation, session.state.movesLeft ?? 0)}`,
    )
    for (const move of refutation.line) {
      session.play(move)
      session.settle()
    }
    if (refutation.cells.length > 0) print('', ...this.#drawn(refutation.cells), '')
    print('The move is taken back.')
    this.#session = this.#resumed()
    this.#show()
  }

  /** First where to look, then the move. */
  async #hint(): Promise<void> {
    const { board } = this.#position
    const move = this.#search.solution(this.#position)[0]?.move
    if (!move) return print('There is no way on from here.')
    if (++this.#hinted <= 2) await this.#step({ hints: this.attempt.hints + 1 })
    if (this.#hinted === 1) {
      const where =
        move.kind === 'swap'
          ? `move the gem on ${bold(cellName(move.from))}`
          : `pick a group of colour ${bold(`${tileAt(board, move.cell)?.colour}`)}`
      return print(`Hint: ${where}. Type hint again for the move.`)
    }
    const { text, cells } = rulesetOf(this.#session.mode).describeHint({ move }, board)
    if (IN_COLOUR) this.#show(cells)
    print(text)
  }

  async #showSolution(): Promise<void> {
    await this.#step({ shown: true })
    for (const { move } of this.#search.solution(this.#position)) {
      this.#session.play(move)
      this.#session.settle()
      const { board } = this.#position
      print('', bold(moveName(move)), ...(board.tiles.some(Boolean) ? this.#drawn() : []))
    }
  }

  #drawn(lit: readonly Cell[] = []): string[] {
    return drawBoard(this.#session.state.board, process.stdout.columns || Infinity, lit)
  }

  #show(lit: readonly Cell[] = []): void {
    const { board, movesLeft } = this.#session.state
    const left = movesLeft === undefined ? '' : `   Swaps left: ${movesLeft}`
    print(
      '',
      bold(describeGoal(this.attempt.puzzle)) + left,
      ...this.#drawn(lit),
      '',
      ...drawLegend(board),
    )
  }
}
