import { signal } from '@preact/signals'
import { checkReplay } from 'gemfall-core/internal/game'
import { expectDiagonals } from '../input/actions.ts'
import { type GameStart, go, route } from '../state/routes.ts'
import { t } from '../text/text.ts'
import { announce } from '../ui/announce.tsx'
import { ask, hasDialog } from '../ui/dialogs.tsx'
import { Autosave } from './autosave.ts'
import { Banners } from './banners.ts'
import { Cursor } from './cursor.ts'
import { Demonstration } from './demonstration.ts'
import { Ghost } from './ghost.ts'
import { Hints } from './hints.ts'
import { narrate } from './narrator.ts'
import { followPointer } from './pointer.ts'
import { Round } from './round.ts'
import { Selection } from './selection.ts'
import { playSoundtrack } from './soundtrack.ts'
import { countsForTheDay, dealGame, randomDeal } from './start-game.ts'
import { Tips } from './tips.ts'

/** How long the last board is left in view before the results. */
const LAST_LOOK_MS = 600

/** Everything that belongs to one game. Each game gets a new one, so nothing carries over. */
export class LiveGame {
  readonly start: GameStart
  readonly round: Round
  readonly selection: Selection
  readonly cursor: Cursor
  readonly autosave: Autosave
  readonly tips: Tips
  readonly banners: Banners
  readonly hints: Hints
  /** The rival's game if there is one; else, in a timed game, the player's best. */
  readonly ghost: Ghost | null
  readonly demonstration = signal<Demonstration | null>(null)
  readonly #stops: (() => void)[]
  #ended = false
  #closed = false

  constructor(start: GameStart) {
    const { game, best, rival, paused } = start
    const round = new Round(game.replay, paused)
    const ghost = rival?.replay ?? (game.replay.deal.options.seconds === null ? null : best?.replay)
    this.start = start
    this.round = round
    this.selection = new Selection(round)
    this.cursor = new Cursor(this.selection)
    this.autosave = new Autosave(game, round)
    this.tips = new Tips(round)
    this.banners = new Banners(round)
    this.hints = new Hints(round, (given) => this.#hinted(given))
    this.ghost = ghost ? new Ghost(ghost, round) : null
    followPointer(this.selection)
    narrate(round)
    round.listen({ over: () => void this.#showResults() })

    const save = () => this.autosave.save()
    const own = route.peek()
    addEventListener('pagehide', save)
    this.#stops = [
      playSoundtrack(round),
      () => removeEventListener('pagehide', save),
      // At once, not on unmounting, so that the next screen finds the game saved.
      route.subscribe((now) => now !== own && this.close()),
      // Whatever covers the board also stops its clock.
      hasDialog.subscribe((covered) => covered && this.hold()),
      round.paused.subscribe((now) => expectDiagonals(!now && this.selection.diagonals)),
    ]
  }

  /** Pauses, unless time means nothing in this mode. */
  hold(): void {
    if (!this.selection.picks) this.pause()
  }

  pause(): void {
    this.stopShowing()
    this.round.pause()
  }

  showMe(): void {
    if (this.round.session.state.over || this.demonstration.peek()) return
    this.autosave.assist('hint')
    this.demonstration.value = new Demonstration(this.round)
  }

  stopShowing(): void {
    this.demonstration.peek()?.close()
    this.demonstration.value = null
  }

  async restart(): Promise<void> {
    const { game: words } = t()
    const { game } = this.autosave
    const help = countsForTheDay(game) ? words.restartDailyHelp : words.restartHelp
    if (!(await this.#confirm(words.restartQuestion, help, words.restart))) return
    const { deal } = game.replay
    const { chosen, rival } = this.start
    // The old board stands still until the new one comes, with no pause dialog flashing up between.
    this.round.close()
    this.round.resume()
    await this.autosave.abandon()
    await dealGame(
      chosen
        ? { deal, rival, daily: game.daily }
        : { deal: randomDeal(deal.mode, deal.options), random: true },
    )
  }

  async end(): Promise<void> {
    const { game: words } = t()
    if (!(await this.#confirm(words.endQuestion, words.endHelp, words.endGame))) return
    this.#ended = true
    this.round.end()
  }

  close(): void {
    if (this.#closed) return
    this.#closed = true
    for (const stop of this.#stops) stop()
    this.stopShowing()
    this.hints.close()
    this.round.wake()
    this.round.close()
    this.autosave.leave()
    expectDiagonals(false)
  }

  async #confirm(title: string, text: string, action: string): Promise<boolean> {
    if (this.round.session.state.over) return false
    if (!this.autosave.matters) return true
    const wasPaused = this.round.paused.peek()
    const choices = [
      [t().game.keepPlaying, false],
      [action, true],
    ] as const
    const agreed = (await ask({ title, text, choices })) === true
    if (!agreed && !wasPaused) this.round.resume()
    return agreed && !this.#closed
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
    const look = new Promise((resolve) => setTimeout(resolve, this.#ended ? 0 : LAST_LOOK_MS))
    const [results] = await Promise.all([this.autosave.finish(), look])
    if (this.#closed) return
    const { rival } = this.start
    const outcome = rival && checkReplay(rival.replay)
    go('results', {
      ...results,
      ...(outcome?.ok && { rival: { name: rival?.name ?? '', score: outcome.value.score } }),
    })
  }
}
