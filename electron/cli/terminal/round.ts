import type { Cell } from 'gemfall-core/internal/board'
import type { Session } from 'gemfall-core/internal/game'
import { type GameEvent, type Move, parseMove } from 'gemfall-core/internal/rules'
import { print } from '../output.ts'
import { drawLegend, drawState, withNotes } from './board-view.ts'
import type { Keyboard } from './keyboard.ts'
import type { Kind, Panel } from './kinds/kind.ts'
import type { Pointer } from './rulesets/ruleset.ts'
import { rulesetOf } from './rulesets/rulesets.ts'
import { IN_COLOUR } from './style.ts'
import { quote, whyRefused } from './texts.ts'

/** How often a waiting prompt looks for news that is on its way. */
const LOOK_MS = 200

const SAME_AS = new Map([
  ['quit', 'exit'],
  ['q', 'exit'],
  ['?', 'help'],
  ['giveup', 'give up'],
  ['resign', 'give up'],
])

/** Game time, in milliseconds. */
export type Clock = () => number

export function realTime(from: number): Clock {
  const began = performance.now() - from
  return () => performance.now() - began
}

export interface Command {
  readonly word: string
  /** Its line in the help. One with none only says why it does not apply. */
  readonly help?: string | undefined
  /** Others are a word alone: `q 4` is a cell. */
  readonly takesMore?: boolean
  /** `again` says that the line before was the same. `rest` is what followed the word. */
  run(again: boolean, rest: string): void | Promise<void>
}

/** What a round is played for: it decides what comes of each move, and keeps the record. */
export interface Referee {
  readonly commands: readonly Command[]
  move(move: Move): void | Promise<void>
  /** Asked before each line is taken. If not, the round is left. */
  mayGoOn?(): Promise<boolean>
  /** What stands beside the kind's own panel. */
  stakes?(): Panel
  /** What has become known since it was last asked, and whether more is on its way. */
  news?(): string[]
  readonly awaitsNews?: boolean
}

/**
 * A board in play. Its moves come from the keyboard, or from the referee through `play`. A chain is
 * shown at once rather than waited for: game time then runs ahead until the clock catches up.
 */
export class Round {
  /** Putting another in its place takes moves back. */
  session: Session
  /** The clock ended it, not the player. */
  timedOut = false
  readonly #kind: Kind
  readonly #referee: Referee
  readonly #keyboard: Keyboard
  readonly #clock: Clock
  readonly #commands: readonly Command[]
  #left = false

  constructor(session: Session, kind: Kind, referee: Referee, keyboard: Keyboard, clock: Clock) {
    this.session = session
    this.#kind = kind
    this.#referee = referee
    this.#keyboard = keyboard
    this.#clock = clock
    this.#commands = [
      ...referee.commands,
      { word: 'board', help: 'show the board again', run: () => this.show() },
      { word: 'help', run: () => this.#help() },
    ]
  }

  /** Says how it is played. */
  open(): void {
    const { mode, deal } = this.session
    const words = this.#referee.commands.flatMap(({ word, help }) => (help ? word : []))
    print(
      `${rulesetOf(mode).howToMove(mode)}.`,
      `Or type ${words.join(', ')} or help.`,
      ...this.#kind.opening(deal),
    )
  }

  /** Takes lines until the game or the input ends, or it is left. */
  async run(): Promise<void> {
    for (let before = ''; !this.session.state.over && !this.#left;) {
      const line = await this.#nextLine()
      if (line === null || (await this.#referee.mayGoOn?.()) === false) return
      const [first = '', ...rest] = line.toLowerCase().split(/\s+/)
      const word = SAME_AS.get(first) ?? first
      const command = this.#commands.find(
        (each) => each.word === (each.takesMore ? word : [word, ...rest].join(' ')),
      )
      await (command ? command.run(word === before, rest.join(' ')) : this.#takeMove(line))
      before = command?.word ?? ''
    }
  }

  leave(): void {
    this.#left = true
  }

  /** Plays a move to the end of its chain, and gives what there is to say; or says why not, and gives `null`. */
  play(move: Move): string[] | null {
    const { session } = this
    const played = session.play(move)
    if (played.ok) return this.settle(played.value)
    print(whyRefused(played.error, move, session.mode, session.state.board))
    return null
  }

  /** Plays out the chain that these events began, and tells of it all. */
  settle(events: readonly GameEvent[]): string[] {
    return this.#kind.tell([...events, ...this.session.settle()], this.session)
  }

  draw(lit: readonly Cell[] = []): string[] {
    return drawState(this.session.state, process.stdout.columns || Infinity, lit)
  }

  show(news: readonly string[] = [], lit: readonly Cell[] = []): void {
    const { session } = this
    const panels = [this.#kind.panel(session), this.#referee.stakes?.() ?? {}]
    const part = (name: keyof Panel): string[] => panels.flatMap((panel) => panel[name] ?? [])
    print(
      ...news,
      ...(this.#referee.news?.() ?? []),
      '',
      ...part('above'),
      ...withNotes(this.draw(lit), part('beside'), process.stdout.columns || 0),
      '',
      ...drawLegend(session.state.board),
      ...[part('figures').join('   ')].filter(Boolean),
      ...part('below'),
    )
  }

  /** Without colour no cell can be lit, so the board is not drawn again. */
  point({ text, cells }: Pointer): void {
    if (IN_COLOUR) this.show([], cells)
    print(text)
  }

  #help(): void {
    const { mode, state } = this.session
    const ruleset = rulesetOf(mode)
    print(
      `${ruleset.howToMove(mode)}. a1 is the bottom left.`,
      ...ruleset.rules(mode, state.options),
      ...this.#kind.rules(this.session),
      ...this.#commands.flatMap(({ word, help }) => (help ? `  ${word.padEnd(10)}${help}` : [])),
    )
  }

  #takeMove(line: string): void | Promise<void> {
    const { mode } = this.session
    const ruleset = rulesetOf(mode)
    const move = parseMove(line)
    if (move) return this.#referee.move(move)
    print(
      line
        ? `${quote(line)} is not a cell or a command. Try ${ruleset.example}, or help.`
        : `${ruleset.howToMove(mode)}, or help.`,
    )
  }

  get #prompt(): string {
    const { deal, time, state } = this.session
    if (deal.options.seconds === null) return this.#kind.turn?.(state).prompt ?? 'Your move> '
    const left = Math.max(0, Math.ceil(deal.options.seconds - Math.max(time, this.#clock()) / 1000))
    return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')} left. Your move> `
  }

  /** Keeps the clock running while it waits. Gives `null` if the input or the game ends first. */
  async #nextLine(): Promise<string | null> {
    const [session, keyboard, referee] = [this.session, this.#keyboard, this.#referee]
    const ticking = keyboard.live && session.deal.options.seconds !== null
    keyboard.prompt(this.#prompt)
    for (;;) {
      const untilDue = (session.state.due ?? Infinity) - this.#clock()
      const untilTick = ticking ? 1000 - (this.#clock() % 1000) : Infinity
      const untilLook = keyboard.live && referee.awaitsNews ? LOOK_MS : Infinity
      const wait = Math.min(untilDue, untilTick, untilLook)
      const line = await keyboard.read(Math.ceil(Math.max(0, wait)))
      const waiting = line === null && !keyboard.ended
      const news = [...this.settle(session.advance(this.#clock())), ...(referee.news?.() ?? [])]
      if (news.length > 0 && waiting) keyboard.interrupt()
      if (session.state.over) {
        this.timedOut = true
        keyboard.discardTyping()
        this.show(news)
        return null
      }
      if (news.length > 0) print(...news)
      if (!waiting) return line
      if (ticking || news.length > 0) keyboard.prompt(this.#prompt)
    }
  }
}
