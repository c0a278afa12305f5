import { randomUUID } from 'node:crypto'
import { COLOURS } from 'gemfall-core/internal/board'
import { gameCode } from 'gemfall-core/internal/formats'
import {
  type Deal,
  type Game,
  Session,
  cleanName,
  isSeeded,
  newDeal,
  wasPlayed,
} from 'gemfall-core/internal/game'
import { SessionBests, begunDaily, todayIfDaily } from 'gemfall-core/internal/progress'
import { MODES, MODE_IDS, type ModeId } from 'gemfall-core/internal/rules'
import type { TerminalStorage } from '../../storage/terminal.ts'
import { randomSeed } from '../deal-flags.ts'
import { describeOptions } from '../describe-options.ts'
import { InputError, report } from '../failure.ts'
import { print } from '../output.ts'
import type { Keyboard } from './keyboard.ts'
import { describeResults } from './results.ts'
import { Round } from './round.ts'
import { rulesetOf } from './rulesets/rulesets.ts'
import { IN_COLOUR, bold, dim, gem } from './style.ts'
import { ABOUT, quote } from './texts.ts'

interface Setting {
  readonly keyboard: Keyboard
  readonly storage: TerminalStorage
  readonly folder: string
  /** Of the first game. Later ones keep its options. */
  readonly deal: Deal
  /** That deal was asked for, by a seed, a code or a file. */
  readonly chosen: boolean
  readonly untimed: boolean
}

/** For this long after time up, the end of a last hurried move is not taken for a menu choice. */
const LATE_MOVE_MS = 1000

type Choice = 'new' | 'about' | 'exit' | ModeId

const CHOICES = new Map<string, Choice>([
  ...['1', 'n', 'new', 'newgame', 'play'].map((word) => [word, 'new'] as const),
  ...['2', 'a', 'about', 'help', '?'].map((word) => [word, 'about'] as const),
  ...['3', 'e', 'exit', 'q', 'quit'].map((word) => [word, 'exit'] as const),
  ...MODE_IDS.flatMap((mode) => [mode, mode.charAt(0)].map((word) => [word, mode] as const)),
])

function banner(): string {
  if (!IN_COLOUR) return 'Gemfall'
  return COLOURS.map((colour, at) => gem(colour, ` ${'GEMFALL'.charAt(at)} `)).join('')
}

/** The main menu, and all that lasts from one game to the next. */
export class Menu {
  readonly #setting: Setting
  readonly #sessionBests = new SessionBests()
  #deal: Deal
  #name: string

  constructor(setting: Setting) {
    this.#setting = setting
    this.#deal = setting.deal
    this.#name = setting.storage.name() ?? ''
  }

  async run(): Promise<void> {
    while (!this.#setting.keyboard.ended) {
      const choice = await this.#choose()
      if (choice === 'exit') break
      if (choice === 'about') print('', ...ABOUT)
      else await this.#newGame(choice === 'new' ? this.#deal.mode : choice)
    }
    print(this.#name ? `Goodbye, ${this.#name}!` : 'Thanks for playing.')
  }

  async #choose(): Promise<Choice> {
    const { mode } = this.#deal
    const others = MODE_IDS.filter((id) => id !== mode).join(' or ')
    print(
      '',
      banner(),
      `  ${bold('1')}  New game  ${dim(`(${MODES[mode].title}; or type ${others})`)}`,
      `  ${bold('2')}  About`,
      `  ${bold('3')}  Exit`,
    )
    for (;;) {
      const line = await this.#setting.keyboard.ask('Choose> ')
      if (line === null) return 'exit'
      const choice = CHOICES.get(line.toLowerCase().replaceAll(/[\s.)-]/g, ''))
      if (choice) return choice
      print(`${line && `${quote(line)} is not on the menu. `}Type 1, 2 or 3.`)
    }
  }

  async #newGame(mode: ModeId): Promise<void> {
    const { keyboard, untimed } = this.#setting
    const answer = await keyboard.ask(`Your name (Enter for ${this.#name || 'none'})> `)
    if (answer === null) return
    this.#name = cleanName(answer) || this.#name
    const deal =
      mode === this.#deal.mode
        ? this.#deal
        : newDeal(mode, randomSeed(), untimed ? { seconds: null } : {})
    this.#deal = isSeeded(deal) ? newDeal(mode, randomSeed(), deal.options) : deal
    await this.#play(deal, deal === this.#setting.deal && this.#setting.chosen)
  }

  async #play(deal: Deal, chosen: boolean): Promise<void> {
    const { keyboard, storage } = this.#setting
    const session = new Session(deal)
    const { mode } = session
    const { title, canUndo } = mode
    const { seen, best } = await storage.beginGame(deal)
    const code = gameCode(deal)
    print(
      '',
      `${bold(title)}: ${describeOptions(deal)}.${code ? ` Game code: ${code}` : ''}`,
      `${rulesetOf(mode).howToMove(mode)}; or ${canUndo ? 'undo, ' : ''}hint, help, exit.`,
    )
    if (seen && code) print('You have seen this deal before, so the game sets no record.')
    const round = new Round(session, keyboard, best?.score ?? null)
    if (seen) round.assists.add('seen')
    const daily = todayIfDaily(session.deal, new Date())
    await round.play()
    await this.#finish(session, round, daily, chosen)
    if (round.timedOut) await keyboard.ignoreTyping(LATE_MOVE_MS)
  }

  async #finish(
    session: Session,
    round: Round,
    daily: string | null,
    chosen: boolean,
  ): Promise<void> {
    const { storage, folder, keyboard } = this.#setting
    const hinted = round.hinted.filter((index) => index < session.moveCount)
    const game = begunDaily<Game>(
      {
        id: randomUUID(),
        name: this.#name,
        playedAt: new Date().toISOString(),
        assists: [...round.assists],
        ...(hinted.length > 0 && { hinted }),
        daily: round.begun && daily,
        activity: { kind: daily ? 'daily' : chosen ? 'chosen' : 'arcade' },
        replay: session.replay(),
      },
      round.begun ?? new Date(),
    )
    if (!wasPlayed(game)) {
      if (!keyboard.ended) print('', 'No move was made, so nothing is recorded.')
      return
    }
    const finished = await storage.finishGame(game)
    print('', ...describeResults(finished, this.#sessionBests.enter(finished.summary)))
    if (!finished.stored) {
      report(
        new InputError(
          folder,
          'the game could not be saved: the folder is full or cannot be written to',
        ),
      )
    }
  }
}
