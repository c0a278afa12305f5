import { MEDALS, botGame, engineOf, medalRank } from 'gemfall-core/internal/engine'
import {
  type Assist,
  type Game,
  Session,
  activityOf,
  rivalOf,
  wasPlayed,
  withAssists,
  withRival,
} from 'gemfall-core/internal/game'
import { begunDaily } from 'gemfall-core/internal/progress'
import { type Move, cellsOf, haveSameEffect, moveName } from 'gemfall-core/internal/rules'
import { print } from '../output.ts'
import type { Keyboard } from './keyboard.ts'
import { type Kind, type Panel, type WayOut, canWait } from './kinds/kind.ts'
import { type MedalTargets, describeStanding, describeTargets, medalName } from './medal-targets.ts'
import { Rival } from './race.ts'
import { type Command, type Referee, Round, realTime } from './round.ts'
import type { Pointer } from './rulesets/ruleset.ts'
import { rulesetOf } from './rulesets/rulesets.ts'
import { bold, dim } from './style.ts'

/** For this long a board is shown before the computer names its move, and the move before it is played. */
const BEFORE_MOVE_MS = 700
const NAMED_MOVE_MS = 1500

export interface Terms {
  readonly kind: Kind
  readonly keyboard: Keyboard
  readonly best: number | null
  readonly targets: MedalTargets
  /** It is the day's try that counts. */
  readonly firstTry: boolean
  /** Of this player, or else of the one who is playing. */
  readonly isGentle: (player?: string) => boolean
  /** Hears of each step of a game that can wait, before it is shown. */
  readonly save: (game: Game) => Promise<void>
  readonly hasGoneOnElsewhere: (game: Game) => Promise<boolean>
}

/** A game, from where it stands until it ends or is left: its help, its medals and its record. */
export class GameReferee implements Referee {
  readonly commands: readonly Command[]
  readonly round: Round
  race: Rival | undefined
  /** It has been worth saving. That lasts, so that no older save is left behind. */
  isKept: boolean
  /** It was left because the window has played it on or ended it. */
  isElsewhere = false
  readonly #terms: Terms
  readonly #session: Session
  /** The game, but for its moves. */
  #label: Game
  #hint: Move | null = null
  #targetsTold = false
  #medalsTold: number

  constructor(game: Game, terms: Terms) {
    const { kind, keyboard, targets } = terms
    const session = Session.resume(game.replay, game.undone)
    const { mode, deal, state, time } = session
    const costs = kind.costOfHelp ? ` (then ${kind.costOfHelp.result})` : ''
    const undoHelp = (text: string) => (mode.canUndo ? text : undefined)
    const rival = rivalOf(game)
    // A bot takes a while to play, which would come off a clock.
    const canRace = targets.offered && deal.options.seconds === null
    const race: Command = {
      word: 'race',
      help: "play against a medal's bot, move for move, such as race gold",
      takesMore: true,
      run: (_, medal) => this.#startRace(medal),
    }
    this.#terms = terms
    this.#session = session
    this.#label = game
    this.isKept = wasPlayed(game)
    this.race = rival && new Rival(rival)
    this.#medalsTold = medalRank(targets.standing(state.score)?.medal ?? null)
    this.commands = [
      {
        word: 'undo',
        help: undoHelp(`take back a move${costs}`),
        run: (again) => this.#undo(again),
      },
      {
        word: 'redo',
        help: kind.takeBack ? undefined : undoHelp('play it again'),
        run: () => this.#redo(),
      },
      { word: 'hint', help: `suggest a move${costs}`, run: (again) => this.#giveHint(again) },
      ...(canRace ? [race] : []),
      ...kind.waysOut.map((way) => ({
        word: way.word,
        help: way.help,
        run: () => this.#leave(way),
      })),
    ]
    this.round = new Round(session, kind, this, keyboard, realTime(time))
  }

  get game(): Game {
    const session = this.#session
    const { hinted: all = [], undone: _undone, ...label } = this.#label
    const hinted = all.filter((index) => index < session.moveCount)
    const undone = canWait(this.#terms.kind) ? session.undone : []
    return {
      ...label,
      playedAt: new Date().toISOString(),
      replay: session.lazyReplay(),
      ...(hinted.length > 0 && { hinted }),
      ...(undone.length > 0 && { undone }),
    }
  }

  get awaitsNews(): boolean {
    return this.#terms.targets.offered && !this.#targetsTold
  }

  async play(): Promise<void> {
    this.round.open()
    // A game from the window may have been left in the middle of a chain.
    await this.#show(this.round.settle(this.#session.moveCount === 0 ? this.#session.opening : []))
    await this.#reply()
    await this.round.run()
    if (!canWait(this.#terms.kind)) this.#session.end()
  }

  /** A duel has one course and one result. */
  async mayGoOn(): Promise<boolean> {
    if (this.#label.versus && this.isKept)
      this.isElsewhere = await this.#terms.hasGoneOnElsewhere(this.game)
    return !this.isElsewhere
  }

  async move(move: Move): Promise<void> {
    const { mode, state, time, moveCount: index } = this.#session
    const news = this.round.play(move)
    if (!news) return
    const followed = this.#hint !== null && haveSameEffect(mode, state, [move, this.#hint], time)
    const label =
      index === 0 && !this.#label.begunAt ? begunDaily(this.#label, new Date()) : this.#label
    const earlier = label.hinted?.filter((each) => each < index) ?? []
    this.#label = { ...label, hinted: followed ? [...earlier, index] : earlier }
    await this.#show(news.length > 0 ? news : ['Swapped, with no match.'])
    await this.#reply()
  }

  stakes(): Panel {
    const { best, targets, kind } = this.#terms
    const standing = targets.standing(this.#session.state.score)
    return {
      figures: [
        ...(targets.par === null ? [] : [`Par: ${targets.par}`]),
        ...(best === null ? [] : [`Best: ${best}`]),
        ...(this.#isAssisted && kind.costOfHelp ? [kind.costOfHelp.mark] : []),
      ],
      below: [standing && describeStanding(standing), this.race?.describe(this.#session)].flatMap(
        (line) => line ?? [],
      ),
    }
  }

  /** The targets when they come, and each medal when it is first reached. */
  news(): string[] {
    const { targets } = this.#terms
    const { all, par } = targets
    const fresh = all !== null && !this.#targetsTold
    const news = fresh ? [describeTargets(all) + (par === null ? '' : `. Par: ${par}`)] : []
    this.#targetsTold ||= fresh
    const medal = targets.standing(this.#session.state.score)?.medal
    if (!medal || medalRank(medal) <= this.#medalsTold) return news
    this.#medalsTold = medalRank(medal)
    return [...news, `${medalName(medal)} medal${this.#isAssisted ? ' (assisted)' : '!'}`]
  }

  get #isAssisted(): boolean {
    return this.#label.assists.length > 0
  }

  /** Gives what there is to say of it. */
  #assist(assist: Assist): string[] {
    const news = this.#isAssisted ? undefined : this.#terms.kind.costOfHelp?.news
    this.#label = withAssists(this.#label, [assist])
    return news ? [news] : []
  }

  async #save(): Promise<void> {
    const { kind, save } = this.#terms
    this.isKept ||= wasPlayed(this.game)
    if (canWait(kind) && !this.#session.state.over && this.isKept) await save(this.game)
  }

  /** A new board. With Gentle, it comes with its hint. */
  async #show(news: readonly string[]): Promise<void> {
    await this.#save()
    this.#hint = null
    const { kind, isGentle } = this.#terms
    const { state } = this.#session
    const turn = kind.turn?.(state)
    const hint = !state.over && !turn?.think && isGentle(turn?.owner) ? this.#findHint() : null
    this.round.show(news, hint?.cells)
    if (hint) print(hint.text)
  }

  /** The computer's moves, for as long as the turn is its own. Each is named, and then played. */
  async #reply(): Promise<void> {
    const { kind, keyboard } = this.#terms
    const session = this.#session
    while (!session.state.over && !keyboard.stopped.aborted) {
      const turn = kind.turn?.(session.state)
      if (!turn?.think) return
      if (keyboard.live) print(dim(`${turn.name} is thinking…`))
      const looked = keyboard.pause(BEFORE_MOVE_MS)
      const move = turn.think()
      await looked
      this.round.point({
        text: `${turn.name} swaps ${bold(moveName(move))}.`,
        cells: cellsOf(move),
      })
      await keyboard.pause(NAMED_MOVE_MS)
      session.advance(session.time + BEFORE_MOVE_MS)
      const news = this.round.play(move)
      if (!news) throw new Error("the rules refused the computer's move")
      await this.#show(news)
    }
  }

  async #leave({ ends, question, mark }: WayOut): Promise<void> {
    const { state } = this.#session
    if (question && !(await this.#terms.keyboard.confirm(question(state)))) return
    this.#label = mark?.(this.#label, state) ?? this.#label
    if (ends) this.#session.end()
    else this.round.leave()
  }

  async #undo(again: boolean): Promise<void> {
    const session = this.#session
    if (!session.mode.canUndo) return print('This game has no undo.')
    const count = this.#terms.kind.takeBack?.(session) ?? 1
    if (!session.canUndo || count === 0) return print('There is no move to undo.')
    if (!this.#mayAssist('undo', again)) return
    for (let left = count; left > 0; left--) session.undo()
    const undone = count > 1 ? `${count} moves undone.` : 'Move undone.'
    await this.#show([undone, ...this.#assist('undo')])
  }

  async #redo(): Promise<void> {
    if (this.#terms.kind.takeBack) print('This game has no redo.')
    else if (this.#session.canRedo) await this.#show(this.round.settle(this.#session.redo()))
    else print('There is no move to redo.')
  }

  async #giveHint(again: boolean): Promise<void> {
    if (!this.#mayAssist('hint', again)) return
    const hint = this.#findHint()
    if (!hint) return print('No hint: nothing matches within two swaps.')
    const news = this.#assist('hint')
    await this.#save()
    this.round.point({ ...hint, text: [hint.text, ...news].join(' ') })
  }

  async #startRace(word: string): Promise<void> {
    const medal = MEDALS.find((each) => each === word)
    if (!medal) return print(`Type race and a medal: ${MEDALS.join(', ')}.`)
    print(dim('The bot is playing this board…'))
    const rival = botGame(this.#session.deal, medal)
    this.race = new Rival(rival)
    this.#label = { ...this.#label, activity: withRival(activityOf(this.#label), rival) }
    await this.#save()
    this.round.show()
  }

  #findHint(): Pointer | null {
    const { deal, state, time, mode } = this.#session
    const hint = engineOf(deal).hint(deal, state, time)
    this.#hint = hint?.move ?? null
    return hint && rulesetOf(mode).describeHint(hint, state.board)
  }

  /** The day's one try is not made assisted without a warning. */
  #mayAssist(word: string, again: boolean): boolean {
    if (!this.#terms.firstTry || this.#isAssisted || again) return true
    print(`Help makes today's one try assisted. To go on, type ${word} again.`)
    return false
  }
}
