import { type Cell, countTiles } from 'gemfall-core/internal/board'
import type { Assist, Session } from 'gemfall-core/internal/game'
import { type GameEvent, type Move, parseMove } from 'gemfall-core/internal/rules'
import { print } from '../output.ts'
import { drawBoard, drawLegend } from './board-view.ts'
import { describeEvents } from './describe-events.ts'
import { findHint } from './hint.ts'
import type { Keyboard } from './keyboard.ts'
import { IN_COLOUR, bold } from './style.ts'
import { HOW_TO_MOVE, gameHelp, quote, whyRefused } from './texts.ts'

/**
 * One game, from its deal to its end. The clock is real time, but a chain is shown at once rather
 * than waited for: game time then runs ahead until the clock catches up.
 */
export class Round {
  readonly assists = new Set<Assist>()
  /** The clock ended it, not the player. */
  timedOut = false
  readonly #session: Session
  readonly #keyboard: Keyboard
  readonly #best: number | null
  readonly #began = performance.now()

  constructor(session: Session, keyboard: Keyboard, best: number | null) {
    this.#session = session
    this.#keyboard = keyboard
    this.#best = best
  }

  async play(): Promise<void> {
    const session = this.#session
    this.#show(describeEvents(session.opening, session.mode))
    while (!session.state.over) {
      const line = await this.#nextLine()
      if (line === null) session.end()
      else this.#obey(line)
    }
  }

  get #elapsed(): number {
    return performance.now() - this.#began
  }

  get #prompt(): string {
    const { deal, time } = this.#session
    if (deal.options.seconds === null) return 'Your move> '
    const left = Math.max(0, Math.ceil(deal.options.seconds - Math.max(time, this.#elapsed) / 1000))
    return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')} left. Your move> `
  }

  /** Keeps the clock running while it waits. Gives `null` if the input or the game ends first. */
  async #nextLine(): Promise<string | null> {
    const [session, keyboard] = [this.#session, this.#keyboard]
    const ticking = keyboard.live && session.deal.options.seconds !== null
    keyboard.prompt(this.#prompt)
    for (;;) {
      const untilDue = (session.state.due ?? Infinity) - this.#elapsed
      const untilTick = ticking ? 1000 - (this.#elapsed % 1000) : Infinity
      const line = await keyboard.read(Math.ceil(Math.max(0, Math.min(untilDue, untilTick))))
      const waiting = line === null && !keyboard.ended
      const news = this.#settle(session.advance(this.#elapsed))
      if (news.length > 0 && waiting) keyboard.interrupt()
      if (session.state.over) {
        this.timedOut = true
        keyboard.discardTyping()
        this.#show(news)
        return null
      }
      if (news.length > 0) print(...news)
      if (!waiting) return line
      if (ticking || news.length > 0) keyboard.prompt(this.#prompt)
    }
  }

  #obey(line: string): void {
    const { mode } = this.#session
    switch (line.toLowerCase()) {
      case 'exit':
      case 'quit':
      case 'q':
        return void this.#session.end()
      case 'undo':
        return this.#undo()
      case 'redo':
        return this.#redo()
      case 'hint':
        return this.#hint()
      case 'help':
      case '?':
        return print(...gameHelp(mode))
      case 'board':
        return this.#show([])
      case '':
        return print(`${HOW_TO_MOVE[mode.input]}, or help.`)
    }
    const move = parseMove(line)
    if (move) this.#move(move)
    else
      print(
        `${quote(line)} is not a cell or a command. ${mode.input === 'pick' ? 'Try c4' : 'Try c4 d4'}, or help.`,
      )
  }

  #move(move: Move): void {
    const session = this.#session
    const played = session.play(move)
    if (!played.ok) return print(whyRefused(played.error, move, session.mode, session.state.board))
    const news = this.#settle(played.value)
    this.#show(news.length > 0 ? news : ['Swapped, with no match.'])
  }

  #undo(): void {
    const session = this.#session
    if (!session.mode.canUndo) return print(`${session.mode.title} has no undo.`)
    if (!session.canUndo) return print('There is no move to undo.')
    session.undo()
    this.assists.add('undo')
    this.#show(['Move undone.'])
  }

  #redo(): void {
    if (this.#session.canRedo) this.#show(this.#settle(this.#session.redo()))
    else print('There is no move to redo.')
  }

  #hint(): void {
    const hint = findHint(this.#session)
    if (!hint) return print('No hint: nothing matches within two swaps.')
    this.assists.add('hint')
    if (IN_COLOUR) this.#show([], hint.cells)
    print(hint.text)
  }

  /** Plays out the chain that these events began, and tells of it all. */
  #settle(events: readonly GameEvent[]): string[] {
    return describeEvents([...events, ...this.#session.settle()], this.#session.mode)
  }

  #show(news: readonly string[], lit: readonly Cell[] = []): void {
    const { mode, state } = this.#session
    const { board, score, combo } = state
    const figures = [
      bold(`Score: ${score}`),
      ...(mode.input === 'pick' ? [`Tiles left: ${countTiles(board)}`] : []),
      ...(mode.input !== 'pick' && combo > 0 ? [`Combo: ×${combo}`] : []),
      ...(this.#best === null ? [] : [`Best: ${this.#best}`]),
      ...(this.assists.size > 0 ? ['(assisted)'] : []),
    ]
    const width = process.stdout.columns || Infinity
    print(
      ...news,
      '',
      ...drawBoard(board, width, lit),
      '',
      ...drawLegend(board),
      figures.join('   '),
    )
  }
}
