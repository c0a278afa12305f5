import { type ReadonlySignal, signal } from '@preact/signals'
import {
  type Game,
  type SharedGame,
  activityRules,
  hasBeenDecided,
  rivalOf,
  wasPlayed,
} from 'gemfall-core/internal/game'
import { sceneryInPlay } from '../backdrop/in-play.ts'
import { whileBusy } from '../input/busy.ts'
import { isGentle } from '../state/players.ts'
import { type GameStart, go, route } from '../state/routes.ts'
import { t } from '../text/text.ts'
import { announce } from '../ui/announce.tsx'
import { ask, hasDialog } from '../ui/dialogs.tsx'
import { Autosave } from './autosave.ts'
import { Banners } from './banners.ts'
import type { Controls } from './controls.ts'
import { Curtain, type Parting, USUAL_PARTING } from './curtain.ts'
import { isDeadEnd, undoLastMove } from './dead-end.ts'
import type { Demonstration } from './demonstration.ts'
import { Ghost } from './ghost.ts'
import { Hints } from './hints.ts'
import type { Conduct, InPlay, Kind, Question } from './kinds/kind.ts'
import { kindOf } from './kinds/kinds.ts'
import { ReadyGo } from './ready-go.ts'
import { Round } from './round.ts'
import type { Ruleset } from './rulesets/ruleset.ts'
import { rulesetOf } from './rulesets/rulesets.ts'
import { playSoundtrack } from './soundtrack.ts'
import { describeAbandoning, leadBack, startAgain } from './start-game.ts'
import { Tips } from './tips.ts'

/** How long a dead end stays in view, with its offer to read. The results make it again. */
const DEAD_END_MS = 3000

/** Everything that belongs to one game. Each game gets a new one, so nothing carries over. */
export class LiveGame implements InPlay {
  readonly start: GameStart
  readonly kind: Kind
  readonly ruleset: Ruleset
  readonly counts: boolean
  readonly label: ReadonlySignal<Game>
  readonly round: Round
  readonly controls: Controls
  readonly autosave: Autosave
  readonly tips: Tips
  readonly readyGo: ReadyGo
  readonly banners: Banners
  readonly hints: Hints
  readonly rival: SharedGame | undefined
  /** The rival's game if there is one; else, against a clock or a move limit, the player's best. */
  readonly ghost: Ghost | null
  readonly demonstration = signal<Demonstration | null>(null)
  /** The last board is in view, and its last move can be taken back. */
  readonly deadEnd = signal(false)
  readonly conduct: Conduct
  readonly #curtain: Curtain
  #endLook: (undo: boolean) => void = () => {}
  readonly #stops: (() => void)[]
  #ended = false
  #closed = false

  constructor(start: GameStart) {
    const { game, best, paused } = start
    const { deal } = game.replay
    const round = Round.of(game.replay, paused, game.undone)
    this.start = start
    this.kind = kindOf(deal)
    this.ruleset = rulesetOf(deal)
    this.counts = activityRules(game).counts
    this.round = round
    this.controls = this.ruleset.controls(round)
    this.autosave = new Autosave(start, round)
    this.label = this.autosave.label
    this.tips = new Tips(round, this.kind.tips?.(deal))
    this.readyGo = new ReadyGo(round, this.tips.shown.peek() !== null)
    this.#curtain = new Curtain(round)
    this.banners = new Banners(round)
    this.hints = new Hints(round, (given) => this.#hinted(given))
    const gentle = isGentle.peek()
    if (this.counts) this.hints.comeUnasked(() => this.conduct.isGentle?.() ?? gentle)
    this.rival = rivalOf(game)
    const ghost = this.rival?.replay ?? best?.replay
    this.ghost = ghost ? new Ghost(ghost, round) : null
    if (!this.kind.narrates) this.ruleset.narrate(round)
    this.conduct = this.kind.listen?.(this) ?? {}
    round.listen({
      played: (move, before) => this.autosave.played(this.hints.followedBy(move, before)),
      over: () => void (this.counts ? this.#showResults() : this.#offerAnotherTry()),
    })

    const save = () => this.autosave.save()
    const own = route.peek()
    addEventListener('pagehide', save)
    this.#stops = [
      playSoundtrack(round, this.kind.music, () => this.#parting.cue),
      round.state.subscribe(
        (state) => (sceneryInPlay.value = this.kind.scenery(deal, state.stage?.number)),
      ),
      () => (sceneryInPlay.value = null),
      () => removeEventListener('pagehide', save),
      // At once, not on unmounting, so that the next screen finds the game saved.
      route.subscribe((now) => now !== own && this.close()),
      // Whatever covers the board also stops its clock.
      hasDialog.subscribe((covered) => covered && this.hold()),
    ]
  }

  /** Pauses, unless time means nothing in this game. */
  hold(): void {
    if (this.ruleset.realTime) this.pause()
  }

  /** A game that is over is left to run on to its results. */
  pause(): void {
    this.stopShowing()
    this.round.wake()
    if (!this.round.session.state.over) this.round.pause()
  }

  hint(): void {
    if (this.round.playersTurn.peek()) this.#assisted(t().game.hint, () => this.hints.hint())
  }

  /** Any key: the game goes on from whatever it is only showing. */
  hurry(): void {
    this.readyGo.goOn()
    this.round.view.scene.skipCelebration(this.round.time)
    this.skipShow()
  }

  skipShow(): void {
    this.conduct.skip?.()
    this.round.skipShow()
    this.#curtain.skip()
  }

  leaveDeadEnd(): void {
    this.#endLook(false)
  }

  undo(): void {
    const { takeBack } = this.conduct
    if (this.deadEnd.peek()) this.#endLook(true)
    else if (takeBack?.isOpen()) this.#assisted(takeBack.label(), () => takeBack.act())
    else if (!takeBack && this.round.session.canUndo)
      this.#assisted(t().game.undo, () => this.round.undo())
  }

  redo(): void {
    if (!this.conduct.takeBack) this.round.redo()
  }

  showMe(): void {
    const { demonstrate } = this.ruleset
    if (!demonstrate || this.demonstration.peek()) return
    this.#assisted(t().game.showMe, () => {
      this.autosave.assist('show-me')
      this.demonstration.value = demonstrate(this.round)
    })
  }

  stopShowing(): void {
    this.demonstration.peek()?.close()
    this.demonstration.value = null
  }

  async restart(): Promise<void> {
    const { game: words } = t()
    const help = describeAbandoning(this.label.peek(), this.#isFirstTry)
    if (!(await this.#mayStop(words.restartQuestion, help, words.restart))) return
    const { game } = this.autosave
    // The old board stands still until the new one comes, with no pause dialog flashing up between.
    this.round.close()
    this.round.resume()
    await whileBusy(async () => {
      await this.autosave.abandon()
      await startAgain(game)
    })
  }

  async end(): Promise<void> {
    const { game: words } = t()
    const help = this.kind.endHelp?.()
    if (!help || !(await this.#mayStop(words.endQuestion, help, words.endGame))) return
    this.#ended = true
    this.round.end()
  }

  async giveUp(): Promise<void> {
    const { giveUp } = this.conduct
    if (!giveUp?.isOpen()) return
    const { answers, ...question } = giveUp.question()
    const note = await this.#choose(question, answers)
    if (!note) return
    this.autosave.label.value = { ...this.label.peek(), ...note }
    this.#ended = true
    this.round.end()
  }

  close(): void {
    if (this.#closed) return
    this.#closed = true
    for (const stop of this.#stops) stop()
    this.stopShowing()
    this.conduct.close?.()
    this.readyGo.close()
    this.#curtain.close()
    this.hints.close()
    this.round.wake()
    this.round.close()
    this.autosave.leave()
  }

  get #parting(): Parting {
    return this.kind.parting?.(this) ?? USUAL_PARTING
  }

  get #isFirstTry(): boolean {
    return this.start.firstTry && this.label.peek().daily !== null
  }

  /** The day's one try is not made assisted without a question. */
  get #helpQuestion(): Question | null {
    const { assistQuestion: title, assistHelp: text } = t().daily
    if (this.#isFirstTry && this.label.peek().assists.length === 0) return { title, text }
    return this.conduct.helpQuestion?.() ?? null
  }

  #assisted(action: string, help: () => void): void {
    if (this.round.session.state.over) return
    const question = this.#helpQuestion
    if (!question) return help()
    void this.#choose(question, [[action, true]]).then(async (agreed) => {
      if (!agreed) return
      this.round.resume()
      await this.round.view.ready
      help()
    })
  }

  /** Asks only if something would be lost. */
  async #mayStop(title: string, text: string, action: string): Promise<boolean> {
    if (this.round.session.state.over) return false
    if (hasBeenDecided(this.round.session)) return true
    const played = wasPlayed(this.autosave.game)
    if (!activityRules(this.start.game).waits || !(played || this.#isFirstTry)) return true
    const question = { title, text: played ? text : t().daily.spoilsTry }
    return (await this.#choose(question, [[action, true]])) ?? false
  }

  /** `null` if the player would rather play on. */
  async #choose<T>(
    question: Question,
    answers: readonly (readonly [string, T])[],
  ): Promise<T | null> {
    const wasPaused = this.round.paused.peek()
    const choices = [[t().game.keepPlaying, null] as const, ...answers]
    const answer = await ask<T | null>({ ...question, choices })
    if (answer === null && !wasPaused) this.round.resume()
    return this.#closed ? null : answer
  }

  #hinted(given: boolean): void {
    if (given) {
      this.autosave.assist('hint')
    } else {
      this.round.wake()
      this.banners.show(t().game.noHint)
      announce(t().game.noHint)
    }
  }

  async #showResults(): Promise<void> {
    const deadEnd = isDeadEnd(this.autosave.game)
    const look = new Promise<boolean>((resolve) => {
      this.#endLook = resolve
      if (deadEnd) setTimeout(() => resolve(false), DEAD_END_MS)
      else if (this.#ended) resolve(false)
      else void this.#curtain.fall(this.#parting).then(() => resolve(false))
    })
    this.deadEnd.value = deadEnd
    if (deadEnd) announce(t().game.noGroups)
    const [results, undo] = await Promise.all([this.autosave.finish(), look])
    if (this.#closed) return
    if (undo) await undoLastMove(results.game)
    else go('results', results)
  }

  /** A game that counts in nothing has no results. */
  async #offerAnotherTry(): Promise<void> {
    const { game: words, daily } = t()
    const { game } = this.start
    const { state } = this.round.session
    const again = await ask({
      title: words.practice,
      text: this.kind.describePractice?.(state, game) ?? words.practiceOver(state.score),
      choices: [
        [words.backToReview, false],
        [daily.tryAgain, true],
      ],
    })
    if (this.#closed) return
    if (again) await startAgain(game)
    else leadBack(game)
  }
}
