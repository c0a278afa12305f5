import { randomUUID } from 'node:crypto'
import { COLOURS } from 'gemfall-core/internal/board'
import {
  type LevelDraft,
  levelDeal,
  looksLikeLevelCode,
  tidyLevel,
} from 'gemfall-core/internal/formats'
import {
  type Deal,
  type Game,
  activityFor,
  categoryOf,
  cleanName,
  isPlayer,
  isRated,
  isUnspoiltOn,
  kindRules,
  levelKey,
  levelKeyOf,
  modesWith,
  nameKey,
  newDeal,
  sameSlot,
  seatName,
  seatsOf,
  wasPlayed,
  withGentleMoves,
} from 'gemfall-core/internal/game'
import {
  FIRST_ENDLESS,
  dailyDeal,
  isAlwaysKept,
  localDate,
  showsTodaysBoard,
  todayIfDaily,
} from 'gemfall-core/internal/progress'
import { MODE_IDS, type ModeId } from 'gemfall-core/internal/rules'
import { openOrder, orderOfPlace, withTruePlace } from 'gemfall-core/internal/workshop'
import type { SavedGame } from '../../shared/contract.ts'
import type { Player } from '../../shared/player.ts'
import { randomSeed } from '../deal-flags.ts'
import type { Challenge } from '../duel-flags.ts'
import { numberedLevel, todaysLevel } from '../level-flag.ts'
import { withStars } from '../making.ts'
import { plural, print, printable } from '../output.ts'
import { unlessStopped } from '../stop-signal.ts'
import { describeDay, describeStreak } from './daily.ts'
import { type NextDuel, type Offers, type Pairing, canWait } from './kinds/kind.ts'
import { kindOf, kindOfGame } from './kinds/kinds.ts'
import { levelTitle } from './kinds/level.ts'
import { chooseLevel, takeCode } from './my-levels.ts'
import { type Sitting, playGame } from './play-game.ts'
import { describeReview } from './review.ts'
import { IN_COLOUR, bold, dim, gem } from './style.ts'
import { ABOUT, quote, wrapped } from './texts.ts'

interface Setting extends Sitting {
  /** With a name from the command line, none is asked for. */
  readonly name: string | undefined
  /** Of the first game. Later ones keep its options. */
  readonly deal: Deal
  /** Its level, if that came from a code or a file. Whoever plays it keeps it. */
  readonly sent: LevelDraft | undefined
  /** That deal was asked for, by a seed, a code or a file. */
  readonly chosen: boolean
  readonly untimed: boolean
  /** The first new game is today's deal. */
  readonly daily: boolean
  /** Whom every new duel is against. */
  readonly challenge: Challenge | undefined
}

/** The games that wait are numbered on from Exit. */
const FIRST_WAITING = 4

type Choice = 'new' | 'same' | 'next' | 'daily' | 'levels' | 'review' | 'about' | 'exit' | ModeId

type Chosen = Choice | SavedGame | NextDuel | LevelDraft

const CHOICES = new Map<string, Choice>([
  // A letter is that of the first mode that has it, unless the menu has it too.
  ...MODE_IDS.toReversed().flatMap((mode) =>
    [mode, mode.charAt(0)].map((word) => [word, mode] as const),
  ),
  ...['1', 'n', 'new', 'newgame', 'play'].map((word) => [word, 'new'] as const),
  ...['s', 'same', 'samedeal'].map((word) => [word, 'same'] as const),
  ...['l', 'level', 'next', 'nextlevel'].map((word) => [word, 'next'] as const),
  ...['d', 'daily', 'dailydeal'].map((word) => [word, 'daily'] as const),
  ...['w', 'workshop', 'my', 'mylevels', 'levels'].map((word) => [word, 'levels'] as const),
  ...['r', 'review'].map((word) => [word, 'review'] as const),
  ...['2', 'a', 'about', 'help', '?'].map((word) => [word, 'about'] as const),
  ...['3', 'e', 'exit', 'q', 'quit'].map((word) => [word, 'exit'] as const),
])

const tidied = (line: string): string => line.toLowerCase().replaceAll(/[\s.)-]/g, '')

/** What New game gives after this deal. */
const dealAfter = (deal: Deal): Deal => kindRules(deal).dealAnew(deal, randomSeed())

const titleOf = (deal: Deal): string => kindOf(deal).title(deal)

/** One beyond the Crown has no name until it is made. */
async function describeLevel(number: number): Promise<string> {
  return number < FIRST_ENDLESS
    ? levelTitle((await numberedLevel(number)).level)
    : `Level ${number}`
}

function describeWaiting(save: SavedGame): string {
  const { game, score } = save
  return (
    kindOfGame(game).describeWaiting?.(save) ??
    `${game.name ? `${game.name}'s ` : ''}${titleOf(game.replay.deal)}, ${plural(score, 'point')}`
  )
}

function banner(): string {
  if (!IN_COLOUR) return 'Gemfall'
  return COLOURS.map((colour, at) => gem(colour, ` ${'GEMFALL'.charAt(at)} `)).join('')
}

/** The main menu, and all that lasts from one game to the next. */
export class Menu {
  readonly #setting: Setting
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
    const { keyboard, storage, name } = this.#setting
    this.#player =
      name === undefined ? (await storage.household()).player : await storage.playAs(name)
    while (!keyboard.ended && !keyboard.stopped.aborted) {
      const choice = await this.#choose()
      if (choice === 'exit') break
      await unlessStopped(keyboard.stopped, () => this.#take(choice))
    }
    print(this.#player?.name ? `Goodbye, ${this.#player.name}!` : 'Thanks for playing.')
  }

  async #take(choice: Exclude<Chosen, 'exit'>): Promise<void> {
    if (typeof choice === 'object') {
      if ('level' in choice) return this.#takeSent(choice)
      return 'game' in choice ? this.#continue(choice) : this.#takeDuel(choice)
    }
    if (choice === 'about') return print('', ...ABOUT)
    if (choice === 'review') return this.#review()
    if (choice === 'daily') return this.#daily()
    if (choice === 'levels') return this.#myLevels()
    return choice === 'same' || choice === 'next' ? this.#takeOffer(choice) : this.#newGame(choice)
  }

  /** The player's unfinished games that can go on here, the latest first. */
  async #waiting(): Promise<SavedGame[]> {
    const saves = await this.#setting.storage.savedGames()
    const player = this.#player
    return saves.filter(
      ({ game }) =>
        player &&
        seatsOf(game).some((seat) => isPlayer(seat, player.id)) &&
        canWait(kindOfGame(game)),
    )
  }

  async #choose(): Promise<Chosen> {
    const waiting = await this.#waiting()
    const { same, next, duels = [] } = this.#offers
    const { challenge } = this.#setting
    const { pairUp } = kindOf(this.#deal)
    const others = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      // Its name is also the way to choose another opponent.
      MODE_IDS.filter((id) => id !== categoryOf(this.#deal) || (pairUp && !challenge)),
    )
    const streak = await describeStreak(this.#setting.storage, this.#player, localDate(new Date()))
    const against = challenge ? printable(seatName(challenge.against)) : 'the next bot'
    const first = `${this.#dailyFirst ? "today's " : ''}${titleOf(this.#deal)}${pairUp ? ` against ${against}` : ''}`
    print(
      '',
      banner(),
      `  ${bold('1')}  New game  ${dim(`(${first})`)}`,
      dim(`     or type ${others}`),
      ...(same ? [`  ${bold('s')}  The same board again`] : []),
      ...(next ? [`  ${bold('l')}  Next level  ${dim(`(${await describeLevel(next)})`)}`] : []),
      ...duels.map(({ words: [key = ''], label }) => `  ${bold(key)}  ${label}`),
      `  ${bold('d')}  Daily board  ${dim(`(${streak})`)}`,
      `  ${bold('w')}  My levels`,
      ...(this.#reviewable ? [`  ${bold('r')}  Review the last game`] : []),
      `  ${bold('2')}  About`,
      `  ${bold('3')}  Exit`,
      ...waiting.map(
        (save, at) =>
          `  ${bold(`${FIRST_WAITING + at}`)}  Continue  ${dim(`(${describeWaiting(save)})`)}`,
      ),
    )
    for (;;) {
      const line = await this.#setting.keyboard.ask('Choose> ')
      if (line === null) return 'exit'
      if (looksLikeLevelCode(line)) {
        const draft = await takeCode(this.#setting.keyboard, line)
        if (draft) return draft
        continue
      }
      const word = tidied(line)
      const choice =
        CHOICES.get(word) ??
        duels.find(({ words }) => words.includes(word)) ??
        waiting[word === 'continue' ? 0 : Number(word) - FIRST_WAITING]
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
    const offered = this.#offers[offer]
    if (!offered || !this.#player)
      return print(
        offer === 'same'
          ? 'No level has been played.'
          : 'The next level is offered after a win in the journey.',
      )
    const deal =
      typeof offered === 'number'
        ? levelDeal(await numberedLevel(offered, this.#setting.keyboard.stopped), randomSeed())
        : offered
    this.#deal = dealAfter(deal)
    await this.#begin(this.#player, { deal }, true)
  }

  async #myLevels(): Promise<void> {
    const player = await this.#askName()
    const draft = player && (await chooseLevel(this.#setting, player))
    if (draft) await this.#playLevel(player, draft)
  }

  async #takeSent(draft: LevelDraft): Promise<void> {
    const player = await this.#askName()
    if (!player) return
    const kept = await this.#setting.storage.keepSentLevel(draft)
    await this.#playLevel(player, tidyLevel(kept.draft))
  }

  async #playLevel(player: Player, draft: LevelDraft): Promise<void> {
    const deal = levelDeal(await withStars(draft, this.#setting.keyboard.stopped), randomSeed())
    this.#follow(deal)
    await this.#begin(player, { deal }, false)
  }

  /** New game gives another of this deal, unless what the command line asked for is still to come. */
  #follow(played: Deal): void {
    const { deal, chosen } = this.#setting
    if (!this.#dailyFirst && !(chosen && this.#deal === deal)) this.#deal = dealAfter(played)
  }

  /** A level whose place is not open to the player is played like any other. */
  async #admit(deal: Deal): Promise<Deal> {
    const { storage, sent } = this.#setting
    if (sent && levelKeyOf(deal) === levelKey(tidyLevel(sent))) await storage.keepSentLevel(sent)
    if (!orderOfPlace(deal)) return deal
    if (openOrder(deal, await storage.levelGames(), localDate(new Date()))) return deal
    print('', 'This level is not open to you yet. You can play it, but it does not count.')
    return withTruePlace(deal, undefined)
  }

  async #takeDuel({ deal, challenge }: NextDuel): Promise<void> {
    if (!this.#player) return
    const pairing = await this.#pairUp(this.#player, deal, challenge, false)
    if (pairing) await this.#begin(this.#player, pairing, false)
  }

  async #newGame(choice: ModeId | 'new'): Promise<void> {
    const mode = choice === 'new' ? this.#deal.mode : choice
    const player = await this.#askName()
    if (!player) return
    const { untimed, challenge } = this.#setting
    let deal = this.#deal
    if (this.#dailyFirst && kindRules({ mode }).daily) deal = dailyDeal(mode, localDate(new Date()))
    else if (choice !== 'new' && choice !== categoryOf(deal))
      deal = newDeal(mode, randomSeed(), untimed ? { seconds: null } : {})
    this.#dailyFirst = false
    if (!(await this.#mayShow(deal))) return
    const pairing = await this.#pairUp(player, deal, challenge, choice !== 'new')
    if (!pairing) return
    this.#deal = dealAfter(deal)
    await this.#begin(player, pairing, deal === this.#setting.deal && this.#setting.chosen)
  }

  /** The new game's deal and its other side, if any. `null` if none begins. */
  async #pairUp(
    player: Player,
    deal: Deal,
    challenge: Challenge | undefined,
    asks: boolean,
  ): Promise<Pairing | null> {
    const { pairUp } = kindOf(deal)
    const { keyboard, storage } = this.#setting
    const waiting = await this.#waiting()
    // Another game on its board would take it out of the rating.
    const rated = waiting.find(({ game }) => isRated(game) && isUnspoiltOn(game, deal))
    if (rated) {
      print('You have a rated duel on this board. Finish it first.')
      return this.#continue(rated).then(() => null)
    }
    if (!pairUp) return (await this.#makeRoom(deal)) ? { deal } : null
    const found = await pairUp({ keyboard, storage, player, deal, waiting, challenge, asks })
    return found && 'game' in found ? this.#continue(found).then(() => null) : found
  }

  /** Whether a new game may begin. One that waits in its place goes on instead, or is given up. */
  async #makeRoom(deal: Deal): Promise<boolean> {
    const { keyboard, storage } = this.#setting
    const save = (await this.#waiting()).find(({ game }) => sameSlot(game.replay.deal, deal))
    if (!save) return true
    const isKept = isAlwaysKept(save.game)
    const fate = isKept ? 'sends it to the history' : 'throws it away'
    print(`A game waits: ${describeWaiting(save)}. A new one ${fate}.`)
    for (;;) {
      const line = await keyboard.ask('Continue (Enter), new or back> ')
      const word = tidied(line ?? 'back')
      if (['b', 'back'].includes(word) || CHOICES.get(word) === 'exit') return false
      if (['n', 'new'].includes(word)) {
        await (isKept ? storage.finishGame(save.game) : storage.discardSavedGame(save.game.id))
        return true
      }
      if (['', 'c', 'continue'].includes(word)) return this.#continue(save).then(() => false)
      print(`${quote(word)} is not one of them.`)
    }
  }

  /** The window may have played it on, or ended it, since it was listed. */
  async #continue({ game: { id } }: SavedGame): Promise<void> {
    const game = (await this.#waiting()).find((save) => save.game.id === id)?.game
    if (!game || !this.#player) return print('That saved game is gone.')
    this.#follow(game.replay.deal)
    await this.#play(this.#player, game, false)
  }

  async #daily(): Promise<void> {
    const player = await this.#askName()
    if (!player) return
    const { keyboard, storage } = this.#setting
    const modes = modesWith('daily')
    print('', ...(await describeDay(storage, player, localDate(new Date()))))
    for (;;) {
      const line = await keyboard.ask('Which game (Enter to go back)> ')
      if (!line) return
      const word = tidied(line)
      if (['l', 'level'].includes(word))
        return this.#playLevel(player, await todaysLevel(keyboard.stopped))
      const mode = modes.find((id, place) => [id, id.charAt(0), `${place + 1}`].includes(word))
      const deal = mode && dailyDeal(mode, localDate(new Date()))
      if (deal) return (await this.#mayShow(deal)) ? this.#begin(player, { deal }, true) : undefined
      if (CHOICES.get(word) === 'exit') return
      print(`${quote(line)} is not one of them. Type a number from 1 to ${modes.length}, or l.`)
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
    else print("This is today's daily board. If you peek now, that try will be assisted.")
    return keyboard.confirm('Play it anyway?')
  }

  async #begin(player: Player, { deal: asked, versus }: Pairing, chosen: boolean): Promise<void> {
    const deal = withGentleMoves(await this.#admit(asked), player.gentle)
    const daily = todayIfDaily(deal, new Date())
    const game: Game = {
      id: randomUUID(),
      name: player.name,
      owner: player.id,
      playedAt: new Date().toISOString(),
      assists: [],
      daily,
      activity: { kind: activityFor(deal, daily, !chosen) },
      ...(versus && { versus }),
      replay: { deal, moves: [], end: 0 },
    }
    return this.#play(player, game, true)
  }

  async #play(player: Player, game: Game, isNew: boolean): Promise<void> {
    const { keyboard, storage } = this.#setting
    const { session, ended } = await playGame(this.#setting, player, game, isNew)
    const kind = kindOfGame(ended ?? game)
    this.#offers = await kind.offers(session, this.#offers, player, storage)
    if (!ended || !wasPlayed(ended)) return
    const isOwn = (kind.typedMoves?.(session) ?? session.moveCount) > (ended.hinted?.length ?? 0)
    this.#reviewable = isOwn && kindRules(session.deal).review ? ended : null
    // It takes seconds, so a pipe gets it only by asking.
    if (
      this.#reviewable &&
      kind.reviewsAtOnce &&
      keyboard.live &&
      !keyboard.ended &&
      !keyboard.stopped.aborted
    )
      this.#review()
  }

  #review(): void {
    if (!this.#reviewable) return print('There is no game to review.')
    print('', dim('Reviewing…'))
    // In a duel, the one who plays with Gentle may be the other.
    const gentle = this.#player?.gentle || this.#reviewable.assists.includes('gentle')
    const width = process.stdout.columns || Infinity
    print(...describeReview(this.#reviewable, gentle).flatMap((line) => wrapped(line, width)))
  }
}
