import { randomUUID } from 'node:crypto'
import { COLOURS } from 'gemfall-core/internal/board'
import { sharedTargetsKey } from 'gemfall-core/internal/engine'
import { gameCode, levelDeal, levelOf } from 'gemfall-core/internal/formats'
import {
  type Deal,
  type Game,
  Session,
  cleanName,
  isSeeded,
  isUnspoiltOn,
  nameKey,
  newDeal,
  wasPlayed,
  withGentleMoves,
} from 'gemfall-core/internal/game'
import {
  SessionBests,
  begunDaily,
  dailyDeal,
  isFirstTry,
  localDate,
  showsTodaysBoard,
  todayIfDaily,
} from 'gemfall-core/internal/progress'
import { MODES, MODE_IDS, type ModeId, type State, isWon } from 'gemfall-core/internal/rules'
import type { Player } from '../../shared/player.ts'
import type { TerminalStorage } from '../../storage/terminal.ts'
import { randomSeed } from '../deal-flags.ts'
import { describeOptions } from '../describe-options.ts'
import { InputError, report } from '../failure.ts'
import { describeUnread } from '../open-storage.ts'
import { complain, print } from '../output.ts'
import { Chase } from './chase.ts'
import { describeDay, describeStreak } from './daily.ts'
import type { Keyboard } from './keyboard.ts'
import { describeOutcome, levelTitle } from './level-view.ts'
import { describeResults } from './results.ts'
import { describeReview } from './review.ts'
import { Round } from './round.ts'
import { rulesetOf } from './rulesets/rulesets.ts'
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

type Choice = 'new' | 'same' | 'onward' | 'daily' | 'review' | 'about' | 'exit' | ModeId

const CHOICES = new Map<string, Choice>([
  ...['1', 'n', 'new', 'newgame', 'play'].map((word) => [word, 'new'] as const),
  ...['s', 'same', 'samedeal'].map((word) => [word, 'same'] as const),
  ...['l', 'level', 'next', 'nextlevel'].map((word) => [word, 'onward'] as const),
  ...['d', 'daily', 'dailydeal'].map((word) => [word, 'daily'] as const),
  ...['r', 'review'].map((word) => [word, 'review'] as const),
  ...['2', 'a', 'about', 'help', '?'].map((word) => [word, 'about'] as const),
  ...['3', 'e', 'exit', 'q', 'quit'].map((word) => [word, 'exit'] as const),
  ...MODE_IDS.flatMap((mode) => [mode, mode.charAt(0)].map((word) => [word, mode] as const)),
])

const tidied = (line: string): string => line.toLowerCase().replaceAll(/[\s.)-]/g, '')

/** What New game gives after this deal. Only a board from a file is always the same. */
function dealAfter(deal: Deal): Deal {
  const level = levelOf(deal)
  if (level) return levelDeal(level, randomSeed())
  return isSeeded(deal) ? newDeal(deal.mode, randomSeed(), deal.options) : deal
}

async function levelAfter({ level }: Deal): Promise<Deal | undefined> {
  if (!level?.number) return undefined
  const { LEVEL_COUNT, journeyLevel } = await import('gemfall-core/internal/journey')
  return level.number < LEVEL_COUNT
    ? levelDeal(journeyLevel(level.number + 1), randomSeed())
    : undefined
}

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
  /** After a level: its deal again, and after a win in the journey, the next level. */
  #offers: { readonly same?: Deal; readonly onward?: Deal } = {}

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
      else if (choice === 'same' || choice === 'onward') await this.#takeOffer(choice)
      else await this.#newGame(choice)
    }
    print(this.#player?.name ? `Goodbye, ${this.#player.name}!` : 'Thanks for playing.')
  }

  async #choose(): Promise<Choice> {
    const { mode, level } = this.#deal
    const { same, onward } = this.#offers
    const others = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      MODE_IDS.filter((id) => level || id !== mode),
    )
    const streak = await describeStreak(this.#setting.storage, this.#player, localDate(new Date()))
    const next = `${this.#dailyFirst ? "today's " : ''}${level ? levelTitle(level) : MODES[mode].title}`
    print(
      '',
      banner(),
      `  ${bold('1')}  New game  ${dim(`(${next}; or type ${others})`)}`,
      ...(same ? [`  ${bold('s')}  The same deal again`] : []),
      ...(onward?.level
        ? [`  ${bold('l')}  Next level  ${dim(`(${levelTitle(onward.level)})`)}`]
        : []),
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

  async #takeOffer(offer: 'same' | 'onward'): Promise<void> {
    const deal = this.#offers[offer]
    if (!deal || !this.#player)
      return print(
        offer === 'same'
          ? 'No level has been played.'
          : 'The next level is offered after a win in the journey.',
      )
    this.#deal = dealAfter(deal)
    await this.#play(this.#player, deal, true)
  }

  async #newGame(choice: ModeId | 'new'): Promise<void> {
    const mode = choice === 'new' ? this.#deal.mode : choice
    const player = await this.#askName()
    if (!player) return
    const { untimed } = this.#setting
    let deal = this.#deal
    if (this.#dailyFirst) deal = dailyDeal(mode, localDate(new Date()))
    else if (mode !== deal.mode || (deal.level && choice !== 'new'))
      deal = newDeal(mode, randomSeed(), untimed ? { seconds: null } : {})
    this.#dailyFirst = false
    if (!(await this.#mayShow(deal))) return
    this.#deal = dealAfter(deal)
    await this.#play(player, deal, deal === this.#setting.deal && this.#setting.chosen)
  }

  async #daily(): Promise<void> {
    const player = await this.#askName()
    if (!player) return
    const { keyboard, storage } = this.#setting
    print('', ...(await describeDay(storage, player, localDate(new Date()))))
    for (;;) {
      const line = await keyboard.ask('Which deal (Enter to go back)> ')
      if (!line) return
      const word = tidied(line)
      const mode = MODE_IDS.find((id, place) => [id, id.charAt(0), `${place + 1}`].includes(word))
      const deal = mode && dailyDeal(mode, localDate(new Date()))
      if (deal) return (await this.#mayShow(deal)) ? this.#play(player, deal, true) : undefined
      if (CHOICES.get(word) === 'exit') return
      print(`${quote(line)} is not one of them. Type a number from 1 to ${MODE_IDS.length}.`)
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

  async #play(player: Player, asked: Deal, chosen: boolean): Promise<void> {
    const { keyboard, storage, folder } = this.#setting
    const { gentle } = player
    const deal = withGentleMoves(asked, gentle)
    const chase = new Chase(deal, storage.targets)
    const session = new Session(deal)
    const { mode } = session
    const { title, canUndo } = mode
    const { seen, best } = await storage.beginGame(deal)
    const code = gameCode(deal)
    print(
      '',
      `${bold(deal.level ? levelTitle(deal.level) : title)}: ${describeOptions(deal)}.${code ? ` Game code: ${code}` : ''}`,
      `${rulesetOf(mode).howToMove(mode)}; or ${canUndo ? 'undo, ' : ''}hint, help, exit.`,
    )
    if (deal.level)
      print(`A win gives a star, and scores of ${deal.level.stars.join(' and ')} one more each.`)
    const unread = describeUnread(folder, storage.unread())
    if (unread) complain(`${unread}, so high scores and streaks may be wrong`)
    if (seen && code) print('You have seen this deal before, so the game sets no record.')
    const daily = todayIfDaily(deal, new Date())
    const game: Game = {
      id: randomUUID(),
      name: player.name,
      owner: player.id,
      playedAt: new Date().toISOString(),
      assists: [],
      daily,
      ...(!deal.level && { activity: { kind: daily ? 'daily' : chosen ? 'chosen' : 'arcade' } }),
      replay: session.replay(),
    }
    const firstTry = daily !== null && isFirstTry(game, await storage.dailyGames())
    if (daily) {
      print(
        `Today's daily deal: ${firstTry ? 'this try counts.' : 'your first try is the one that counts.'}`,
      )
    }
    // A pipe has no one to keep waiting, and should be told the same each time.
    if (!keyboard.live && !sharedTargetsKey(deal)) await chase.settle(Infinity, keyboard.stopped)
    const round = new Round(session, keyboard, { best: best?.score ?? null, chase, firstTry })
    if (gentle) round.assists.add('gentle')
    if (seen) round.assists.add('seen')
    await round.play()
    // Another go at a level that has been won does not take the next one away.
    const { same, onward: earned } = this.#offers
    const again = same?.level?.number === deal.level?.number ? earned : undefined
    const onward = isWon(session.state) ? await levelAfter(deal) : again
    this.#offers = deal.level ? { same: deal, onward } : {}
    await this.#finish({ ...game, replay: session.replay() }, round, chase, session.state)
    if (round.timedOut) await keyboard.ignoreTyping(LATE_MOVE_MS)
  }

  async #finish(played: Game, round: Round, chase: Chase, last: State): Promise<void> {
    const { storage, folder, keyboard } = this.#setting
    const hinted = round.hinted.filter((index) => index < played.replay.moves.length)
    const game = begunDaily<Game>(
      {
        ...played,
        playedAt: new Date().toISOString(),
        assists: [...round.assists],
        ...(hinted.length > 0 && { hinted }),
        daily: round.begun && played.daily,
      },
      round.begun ?? new Date(),
    )
    if (!wasPlayed(game)) {
      if (!keyboard.ended) print('', 'No move was made, so nothing is recorded.')
      return
    }
    const finished = await storage.finishGame(game)
    const { id, score } = finished.summary
    if (!keyboard.ended && score > 0 && chase.isOpen(score)) {
      print('', dim('The bots are still setting the targets…'))
      await chase.settle(score, keyboard.stopped)
    }
    const medal = chase.offered && score > 0 ? chase.standing(score)?.medal : null
    if (finished.stored && medal !== undefined) await storage.keepMedals([{ id, medal }])
    const { level } = game.replay.deal
    const sessionBest = this.#sessionBests.enter(finished.summary)
    print(
      '',
      ...(level ? describeOutcome(level, last) : describeResults(finished, sessionBest, chase)),
    )
    if (game.daily) {
      print(
        `  Daily deal of ${game.daily}; ${await describeStreak(storage, this.#player, game.daily)}`,
      )
    }
    if (!finished.stored) {
      report(
        new InputError(
          folder,
          'the game could not be saved: the folder is full or cannot be written to',
        ),
      )
    }
    this.#reviewable = game.replay.moves.length > hinted.length ? game : null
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
