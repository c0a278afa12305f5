import type { Cell } from 'gemfall-core/internal/board'
import { engineOf, medalRank } from 'gemfall-core/internal/engine'
import type { Assist, Session } from 'gemfall-core/internal/game'
import { type GameEvent, type Move, haveSameEffect, parseMove } from 'gemfall-core/internal/rules'
import { print } from '../output.ts'
import { drawBoard, drawLegend } from './board-view.ts'
import type { Chase } from './chase.ts'
import { describeEvents } from './describe-events.ts'
import type { Keyboard } from './keyboard.ts'
import { describeAim, describeGoals } from './level-view.ts'
import { describeStanding, describeTargets, medalName } from './medal-texts.ts'
import { rulesetOf } from './rulesets/rulesets.ts'
import { IN_COLOUR, bold } from './style.ts'
import { gameHelp, quote, whyRefused } from './texts.ts'

/** How often a waiting prompt looks whether the targets have come. */
const LOOK_MS = 200

interface Stakes {
  readonly best: number | null
  readonly chase: Chase
  /** It is the day's try that counts. */
  readonly firstTry: boolean
}

/**
 * One game, from its deal to its end. The clock is real time, but a chain is shown at once rather
 * than waited for: game time then runs ahead until the clock catches up.
 */
export class Round {
  readonly assists = new Set<Assist>()
  /** The indices of the moves that followed a hint. */
  hinted: readonly number[] = []
  /** When the first move was made. */
  begun: Date | null = null
  /** The clock ended it, not the player. */
  timedOut = false
  readonly #session: Session
  readonly #keyboard: Keyboard
  readonly #stakes: Stakes
  readonly #began = performance.now()
  #hint: Move | null = null
  #targetsTold = false
  #medalsTold = 0
  /** The command that the line before was warned against. */
  #warned: string | null = null

  constructor(session: Session, keyboard: Keyboard, stakes: Stakes) {
    this.#session = session
    this.#keyboard = keyboard
    this.#stakes = stakes
  }

  async play(): Promise<void> {
    const session = this.#session
    this.#show(describeEvents(session.opening, session))
    for (let hintedAt: unknown; !session.state.over;) {
      // With Gentle, each new board comes with its hint.
      if (this.assists.has('gentle') && hintedAt !== session.state.board) this.#showHint()
      hintedAt = session.state.board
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
      const untilLook = keyboard.live && this.#awaitsTargets ? LOOK_MS : Infinity
      const wait = Math.min(untilDue, untilTick, untilLook)
      const line = await keyboard.read(Math.ceil(Math.max(0, wait)))
      const waiting = line === null && !keyboard.ended
      const news = [...this.#settle(session.advance(this.#elapsed)), ...this.#targetNews()]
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
    const { mode, state } = this.#session
    if (line.toLowerCase() !== this.#warned) this.#warned = null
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
        return this.#giveHint()
      case 'help':
      case '?':
        return print(...describeAim(state), ...gameHelp(mode, state.options))
      case 'board':
        return this.#show([])
      case '':
        return print(`${rulesetOf(mode).howToMove(mode)}, or help.`)
    }
    const move = parseMove(line)
    if (move) this.#move(move)
    else
      print(`${quote(line)} is not a cell or a command. Try ${rulesetOf(mode).example}, or help.`)
  }

  #move(move: Move): void {
    const session = this.#session
    const followed =
      this.#hint !== null &&
      haveSameEffect(session.mode, session.state, [move, this.#hint], session.time)
    const index = session.moveCount
    const played = session.play(move)
    if (!played.ok) return print(whyRefused(played.error, move, session.mode, session.state.board))
    this.begun ??= new Date()
    this.hinted = [...this.hinted.filter((each) => each < index), ...(followed ? [index] : [])]
    this.#hint = null
    const news = this.#settle(played.value)
    this.#show(news.length > 0 ? news : ['Swapped, with no match.'])
  }

  #undo(): void {
    const session = this.#session
    if (!session.mode.canUndo)
      return print(`${session.deal.level ? 'A level' : session.mode.title} has no undo.`)
    if (!session.canUndo) return print('There is no move to undo.')
    if (!this.#mayAssist('undo')) return
    session.undo()
    this.#hint = null
    this.assists.add('undo')
    this.#show(['Move undone.'])
  }

  #redo(): void {
    if (this.#session.canRedo) this.#show(this.#settle(this.#session.redo()))
    else print('There is no move to redo.')
  }

  #giveHint(): void {
    if (this.#mayAssist('hint') && this.#showHint()) this.assists.add('hint')
  }

  /** Gives whether there is one. */
  #showHint(): boolean {
    const { deal, state, time, mode } = this.#session
    const hint = engineOf(deal).hint(deal, state, time)
    if (!hint) {
      print('No hint: nothing matches within two swaps.')
      return false
    }
    const { text, cells } = rulesetOf(mode).describeHint(hint, state.board)
    this.#hint = hint.move
    if (IN_COLOUR) this.#show([], cells)
    print(text)
    return true
  }

  /** The day's one try is not made assisted without a warning. */
  #mayAssist(command: string): boolean {
    if (!this.#stakes.firstTry || this.assists.size > 0 || this.#warned === command) return true
    this.#warned = command
    print(`Help makes today's one try assisted. To go on, type ${command} again.`)
    return false
  }

  get #awaitsTargets(): boolean {
    return this.#stakes.chase.offered && !this.#targetsTold
  }

  /** The targets when they come, and each medal when it is first reached. */
  #targetNews(): string[] {
    const { chase } = this.#stakes
    const { targets, par } = chase
    const fresh = targets !== null && !this.#targetsTold
    const news = fresh ? [describeTargets(targets) + (par === null ? '' : `. Par: ${par}`)] : []
    this.#targetsTold ||= fresh
    const medal = chase.standing(this.#session.state.score)?.medal
    if (!medal || medalRank(medal) <= this.#medalsTold) return news
    this.#medalsTold = medalRank(medal)
    return [...news, `${medalName(medal)} medal${this.assists.size > 0 ? ' (assisted)' : '!'}`]
  }

  /** Plays out the chain that these events began, and tells of it all. */
  #settle(events: readonly GameEvent[]): string[] {
    return describeEvents([...events, ...this.#session.settle()], this.#session)
  }

  #show(news: readonly string[], lit: readonly Cell[] = []): void {
    const { mode, state } = this.#session
    const { board, score, movesLeft } = state
    const { best, chase } = this.#stakes
    const standing = chase.standing(score)
    const figures = [
      bold(`Score: ${score}`),
      ...(movesLeft === undefined ? [] : [`Moves left: ${movesLeft}`]),
      ...rulesetOf(mode).figures(state),
      ...(chase.par === null ? [] : [`Par: ${chase.par}`]),
      ...(best === null ? [] : [`Best: ${best}`]),
      ...(this.assists.size > 0 ? ['(assisted)'] : []),
    ]
    const width = process.stdout.columns || Infinity
    print(
      ...news,
      ...this.#targetNews(),
      '',
      ...drawBoard(board, width, lit),
      '',
      ...drawLegend(board),
      figures.join('   '),
      ...describeGoals(state),
      ...(standing ? [describeStanding(standing)] : []),
    )
  }
}
