import { randomUUID } from 'node:crypto'
import { COLOURS } from 'gemfall-core/internal/board'
import { sharedTargetsKey } from 'gemfall-core/internal/engine'
import { gameCode } from 'gemfall-core/internal/formats'
import {
  type Deal,
  type Game,
  activityFor,
  categoryOf,
  cleanName,
  isUnspoiltOn,
  kindRules,
  modesWith,
  nameKey,
  newDeal,
  wasPlayed,
  withGentleMoves,
} from 'gemfall-core/internal/game'
import {
  SessionBests,
  dailyDeal,
  isFirstTry,
  localDate,
  showsTodaysBoard,
  todayIfDaily,
} from 'gemfall-core/internal/progress'
import { MODE_IDS, type ModeId, type State } from 'gemfall-core/internal/rules'
import type { Player } from '../../shared/player.ts'
import type { TerminalStorage } from '../../storage/terminal.ts'
import { randomSeed } from '../deal-flags.ts'
import { describeOptions } from '../describe-options.ts'
import { describeUnread, reportUnsaved } from '../open-storage.ts'
import { complain, print } from '../output.ts'
import { describeDay, describeStreak } from './daily.ts'
import { GameReferee, withAssists } from './game-referee.ts'
import type { Keyboard } from './keyboard.ts'
import type { Offers } from './kinds/kind.ts'
import { kindOf } from './kinds/kinds.ts'
import { MedalTargets } from './medal-targets.ts'
import { drawResults } from './results.ts'
import { describeReview } from './review.ts'
import { IN_COLOUR, bold, dim, gem } from './style.ts'
import { ABOUT, quote } from './texts.ts'

interface Setting {
  readonly keyboard: Keyboard
  readonly storage: TerminalStorage
  readonly folder: string
  /** With a name from the command line, none is asked for. */
  readonly name: string | undefined
  /** Of the first game. Later ones keep its options. */
  readonly deal: Deal
  /** That deal was asked for, by a seed, a code or a file. */
  readonly chosen: boolean
  readonly untimed: boolean
  /** The first new game is today's deal. */
  readonly daily: boolean
}

/** For this long after time up, the end of a last hurried move is not taken for a menu choice. */
const LATE_MOVE_MS = 1000

type Choice = 'new' | 'same' | 'next' | 'daily' | 'review' | 'about' | 'exit' | ModeId

const CHOICES = new Map<string, Choice>([
  ...['1', 'n', 'new', 'newgame', 'play'].map((word) => [word, 'new'] as const),
  ...['s', 'same', 'samedeal'].map((word) => [word, 'same'] as const),
  ...['l', 'level', 'next', 'nextlevel'].map((word) => [word, 'next'] as const),
  ...['d', 'daily', 'dailydeal'].map((word) => [word, 'daily'] as const),
  ...['r', 'review'].map((word) => [word, 'review'] as const),
  ...['2', 'a', 'about', 'help', '?'].map((word) => [word, 'about'] as const),
  ...['3', 'e', 'exit', 'q', 'quit'].map((word) => [word, 'exit'] as const),
  // A letter is that of the first mode that has it.
  ...MODE_IDS.toReversed().flatMap((mode) =>
    [mode, mode.charAt(0)].map((word) => [word, mode] as const),
  ),
])

const tidied = (line: string): string => line.toLowerCase().replaceAll(/[\s.)-]/g, '')

/** What New game gives after this deal. */
const dealAfter = (deal: Deal): Deal => kindRules(deal).dealAnew(deal, randomSeed())

const titleOf = (deal: Deal): string => kindOf(deal).title(deal)

function banner(): string {
  if (!IN_COLOUR) return 'Gemfall'
  return COLOURS.map((colour, at) => gem(colour, ` ${'GEMFALL'.charAt(at)} `)).join('')
}

/** The main menu, and all that lasts from one game to the next. */
export class Menu {
  readonly #setting: Setting
  readonly #sessionBests = new SessionBests()
  #deal: Deal
  #player: Player | null = null
  #dailyFirst: boolean
  /** The last game, if any move in it was the player's own. */
  #reviewable: Game | null = null
  #offers: Offers = {}

  constructor(setting: Setting) {
    this.#setting = setting
    this.#deal = setting.deal
    this.#dailyFirst = setting.daily
  }

  async run(): Promise<void> {
    const { storage, name } = this.#setting
    this.#player =
      name === undefined ? (await storage.household()).player : await storage.playAs(name)
    while (!this.#setting.keyboard.ended) {
      const choice = await this.#choose()
      if (choice === 'exit') break
      if (choice === 'about') print('', ...ABOUT)
      else if (choice === 'review') this.#review()
      else if (choice === 'daily') await this.#daily()
      else if (choice === 'same' || choice === 'next') await this.#takeOffer(choice)
      else await this.#newGame(choice)
    }
    print(this.#player?.name ? `Goodbye, ${this.#player.name}!` : 'Thanks for playing.')
  }

  async #choose(): Promise<Choice> {
    const { same, next } = this.#offers
    const others = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      MODE_IDS.filter((id) => id !== categoryOf(this.#deal)),
    )
    const streak = await describeStreak(this.#setting.storage, this.#player, localDate(new Date()))
    const first = `${this.#dailyFirst ? "today's " : ''}${titleOf(this.#deal)}`
    print(
      '',
      banner(),
      `  ${bold('1')}  New game  ${dim(`(${first}; or type ${others})`)}`,
      ...(same ? [`  ${bold('s')}  The same deal again`] : []),
      ...(next ? [`  ${bold('l')}  Next level  ${dim(`(${titleOf(next)})`)}`] : []),
      `  ${bold('d')}  Daily deal  ${dim(`(${streak})`)}`,
      ...(this.#reviewable ? [`  ${bold('r')}  Review the last game`] : []),
      `  ${bold('2')}  About`,
      `  ${bold('3')}  Exit`,
    )
    for (;;) {
      const line = await this.#setting.keyboard.ask('Choose> ')
      if (line === null) return 'exit'
      const choice = CHOICES.get(tidied(line))
      if (choice) return choice
      print(`${line && `${quote(line)} is not on the menu. `}Type 1, 2 or 3, or d.`)
    }
  }

  /** `null` if the input ends first. What the last game left on the menu was its own player's. */
  async #askName(): Promise<Player | null> {
    const { keyboard, storage, name } = this.#setting
    const last = this.#player?.name ?? ''
    const answer = name ?? (await keyboard.ask(`Your name (Enter for ${last || 'none'})> `))
    if (answer === null) return null
    const isSame = name !== undefined || !nameKey(answer)
    const player = await (isSame
      ? storage.playAs(last, this.#player?.id)
      : storage.playAs(cleanName(answer)))
    if (player.id !== this.#player?.id) [this.#offers, this.#reviewable] = [{}, null]
    return (this.#player = player)
  }

  async #takeOffer(offer: 'same' | 'next'): Promise<void> {
    const deal = this.#offers[offer]
    if (!deal || !this.#player)
      return print(
        offer === 'same'
          ? 'No level has been played.'
          : 'The next level is offered after a win in the journey.',
      )
    this.#deal = dealAfter(deal)
    await this.#begin(this.#player, deal, true)
  }

  async #newGame(choice: ModeId | 'new'): Promise<void> {
    const mode = choice === 'new' ? this.#deal.mode : choice
    const player = await this.#askName()
    if (!player) return
    const { untimed } = this.#setting
    let deal = this.#deal
    if (this.#dailyFirst) deal = dailyDeal(mode, localDate(new Date()))
    else if (choice !== 'new' && choice !== categoryOf(deal))
      deal = newDeal(mode, randomSeed(), untimed ? { seconds: null } : {})
    this.#dailyFirst = false
    if (!(await this.#mayShow(deal))) return
    this.#deal = dealAfter(deal)
    await this.#begin(player, deal, deal === this.#setting.deal && this.#setting.chosen)
  }

  async #daily(): Promise<void> {
    const player = await this.#askName()
    if (!player) return
    const { keyboard, storage } = this.#setting
    const modes = modesWith('daily')
    print('', ...(await describeDay(storage, player, localDate(new Date()))))
    for (;;) {
      const line = await keyboard.ask('Which deal (Enter to go back)> ')
      if (!line) return
      const word = tidied(line)
      const mode = modes.find((id, place) => [id, id.charAt(0), `${place + 1}`].includes(word))
      const deal = mode && dailyDeal(mode, localDate(new Date()))
      if (deal) return (await this.#mayShow(deal)) ? this.#begin(player, deal, true) : undefined
      if (CHOICES.get(word) === 'exit') return
      print(`${quote(line)} is not one of them. Type a number from 1 to ${modes.length}.`)
    }
  }

  /** Asks before today's board is shown in a way that would make the daily assisted. */
  async #mayShow(deal: Deal): Promise<boolean> {
    const { keyboard, storage } = this.#setting
    const now = new Date()
    if (!showsTodaysBoard(deal, now)) return true
    if ((await storage.savedGames()).some(({ game }) => isUnspoiltOn(game, deal)))
      print('Your try at this board waits in the window. If you play it here, both are assisted.')
    else if (todayIfDaily(deal, now) || (await storage.hasSeen(deal))) return true
    else
      print(
        "This is the board of today's daily deal. If you see it now, that try will be assisted.",
      )
    return /^y(es)?$/i.test((await keyboard.ask('Play it all the same? (y/n)> ')) ?? '')
  }

  #begin(player: Player, asked: Deal, chosen: boolean): Promise<void> {
    const deal = withGentleMoves(asked, player.gentle)
    const daily = todayIfDaily(deal, new Date())
    return this.#play(player, {
      id: randomUUID(),
      name: player.name,
      owner: player.id,
      playedAt: new Date().toISOString(),
      assists: [],
      daily,
      activity: { kind: activityFor(deal, daily, !chosen) },
      replay: { deal, moves: [], end: 0 },
    })
  }

  async #play({ gentle }: Player, begun: Game): Promise<void> {
    const { keyboard, storage, folder } = this.#setting
    const { deal } = begun.replay
    const kind = kindOf(deal)
    const targets = new MedalTargets(deal, storage.targets)
    const { seen, best } = await storage.beginGame(deal)
    const isSeen = seen && !wasPlayed(begun) && kindRules(deal).assists
    const game = withAssists(begun, [
      ...(gentle ? ['gentle' as const] : []),
      ...(isSeen ? ['seen' as const] : []),
    ])
    const code = gameCode(deal)
    print(
      '',
      `${bold(kind.title(deal))}: ${describeOptions(deal)}.${code ? ` Game code: ${code}` : ''}`,
    )
    const unread = describeUnread(folder, storage.unread())
    if (unread) complain(`${unread}, so high scores and streaks may be wrong`)
    if (isSeen && code) print('You have seen this deal before, so the game sets no record.')
    const firstTry = game.daily !== null && isFirstTry(game, await storage.dailyGames())
    if (game.daily) {
      print(
        `Today's daily deal: ${firstTry ? 'this try counts.' : 'your first try is the one that counts.'}`,
      )
    }
    // A pipe has no one to keep waiting, and should be told the same each time.
    if (!keyboard.live && !sharedTargetsKey(deal)) await targets.settle(Infinity, keyboard.stopped)
    const save = (each: Game): Promise<void> => storage.saveGame(each)
    const terms = { kind, keyboard, best: best?.score ?? null, targets, firstTry, gentle, save }
    const referee = new GameReferee(game, terms)
    await referee.play()
    const { session, timedOut } = referee.round
    this.#offers = await kind.offers(session, this.#offers)
    await this.#finish({ ...referee.game, replay: session.replay() }, session.state, targets)
    if (timedOut) await keyboard.ignoreTyping(LATE_MOVE_MS)
  }

  async #finish(game: Game, state: State, targets: MedalTargets): Promise<void> {
    const { storage, folder, keyboard } = this.#setting
    const { deal, moves } = game.replay
    if (!wasPlayed(game)) {
      if (!keyboard.ended) print('', 'No move was made, so nothing is recorded.')
      return
    }
    const finished = await storage.finishGame(game)
    const { id, score } = finished.summary
    if (!keyboard.ended && score > 0 && targets.isOpen(score)) {
      print('', dim('The bots are still setting the targets…'))
      await targets.settle(score, keyboard.stopped)
    }
    const medal = targets.offered && score > 0 ? targets.standing(score)?.medal : null
    if (finished.stored && medal !== undefined) await storage.keepMedals([{ id, medal }])
    const sessionBest = this.#sessionBests.enter(finished.summary)
    print(...drawResults(kindOf(deal).results({ deal, state, finished, sessionBest, targets })))
    if (game.daily) {
      print(
        `  Daily deal of ${game.daily}; ${await describeStreak(storage, this.#player, game.daily)}`,
      )
    }
    if (!finished.stored) reportUnsaved(folder, 'game')
    const isOwn = moves.length > (game.hinted?.length ?? 0)
    this.#reviewable = isOwn && kindRules(deal).review ? game : null
    // It takes seconds, so a pipe gets it only by asking.
    if (this.#reviewable && keyboard.live && !keyboard.ended && !keyboard.stopped.aborted)
      this.#review()
  }

  #review(): void {
    if (!this.#reviewable) return print('There is no game to review.')
    print('', dim('Reviewing…'))
    print(...describeReview(this.#reviewable, this.#player?.gentle))
  }
}
