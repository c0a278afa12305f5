import { type Signal, signal } from '@preact/signals'
import { atOnce } from 'gemfall-core/internal/base'
import { packingWithRival } from 'gemfall-core/internal/formats'
import {
  type Assist,
  type Game,
  Session,
  activityRules,
  checkReplay,
  hasBeenDecided,
  hasGoneOnElsewhere,
  playedOut,
  rivalOf,
  wasPlayed,
  withAssists,
} from 'gemfall-core/internal/game'
import { SessionBests, begunDaily, summarise } from 'gemfall-core/internal/progress'
import { type GameEvent, type State, waitsForRest } from 'gemfall-core/internal/rules'
import { bridge } from '../state/bridge.ts'
import { type GameStart, type Screens, home } from '../state/routes.ts'
import { storedRevision } from '../state/stored.ts'
import { t } from '../text/text.ts'
import { dismissDialogs } from '../ui/dialogs.tsx'
import { toast } from '../ui/toasts.tsx'
import type { Round } from './round.ts'
import { sendSave } from './send-save.ts'
import { abandon } from './start-game.ts'

/** Half of the second that a crash may cost, leaving the rest for the write. */
const SAVE_MS = 450

const sessionBests = new SessionBests()
storedRevision.subscribe((revision) => {
  if (revision > 0) void bridge.call('history').then((games) => sessionBests.follow(games))
})

/** Where swaps wait for a still board, a chain was played to its end at its swap, so no wave is news. */
function isForeseen(state: State, events: readonly GameEvent[]): boolean {
  return waitsForRest(state) && !state.settled && !events.some(({ kind }) => kind === 'swap')
}

/** Keeps a round on the disk as it goes, and hands it in when it is over, if its activity counts. */
export class Autosave {
  /** The game as it stands, but for its moves and times. */
  readonly label: Signal<Game>
  readonly #best: number | null
  readonly #round: Round
  readonly #stopFollowing: () => void
  #timer: number | undefined
  #done: boolean
  #results: Promise<Screens['results']> | undefined

  constructor({ game, best }: GameStart, round: Round) {
    this.label = signal(game)
    this.#best = best?.score ?? null
    this.#round = round
    this.#done = !activityRules(game).counts
    round.listen({
      events: (events) => {
        if (events.some(({ kind }) => kind === 'restore')) this.assist('undo')
        // What is still to be seen is only a show, and the window may be closed during it.
        if (
          !this.#done &&
          !isForeseen(round.session.state, events) &&
          hasBeenDecided(round.session)
        )
          void this.finish()
        else this.#saveSoon()
      },
    })
    // The clock is part of the game, so a timed one is saved each second even with no move.
    round.secondsLeft.subscribe(() => this.save())
    round.paused.subscribe((paused) => paused && this.save())
    const known = storedRevision.peek()
    this.#stopFollowing = storedRevision.subscribe((now) => now > known && void this.#follow())
  }

  get game(): Game {
    const { session } = this.#round
    const { undone: _before, ...label } = this.label.peek()
    const { undone } = session
    const playedAt = new Date().toISOString()
    return {
      ...label,
      playedAt,
      replay: session.lazyReplay(),
      ...(undone.length > 0 && { undone }),
    }
  }

  /** Notes the move that was just made. */
  played(byHint: boolean): void {
    const before = this.label.peek()
    const index = this.#round.session.moveCount - 1
    const { hinted: earlier = [], ...label } =
      index === 0 && !before.begunAt ? begunDaily(before, new Date()) : before
    const hinted = [...earlier.filter((each) => each < index), ...(byHint ? [index] : [])]
    if (index > 0 && hinted.length + earlier.length === 0) return
    this.label.value = { ...label, ...(hinted.length > 0 && { hinted }) }
  }

  assist(assist: Assist): void {
    const label = withAssists(this.label.peek(), [assist])
    if (label === this.label.peek()) return
    this.label.value = label
    this.save()
  }

  save(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    if (!this.#done && activityRules(this.label.peek()).waits) void sendSave(this.game)
  }

  /** The player has gone elsewhere: the game waits on the menu, unless another would do as well. */
  leave(): void {
    this.#stopFollowing()
    if (this.#done) return
    const { game } = this
    if (hasBeenDecided(this.#round.session)) void this.finish()
    else if (wasPlayed(game) || game.daily || rivalOf(game)) this.save()
    else void bridge.call('discardSavedGame', game.id)
    this.#done = true
  }

  async abandon(): Promise<void> {
    if (this.#done) return
    this.#done = true
    await abandon(this.game)
  }

  /** Main works out the score, and this gives what the results show. */
  finish(): Promise<Screens['results']> {
    this.#done = true
    return (this.#results ??= this.#handIn())
  }

  async #handIn(): Promise<Screens['results']> {
    const { undone: _undone, hinted = [], ...ended } = this.game
    const kept = hinted.filter((index) => index < ended.replay.moves.length)
    const rest = this.#round.session.state.over ? null : playedOut(Session.resume(ended.replay))
    const game = {
      ...ended,
      replay: rest ?? ended.replay,
      ...(kept.length > 0 && { hinted: kept }),
    }
    if (!wasPlayed(game)) return this.#unrecorded(game)
    const finished = await bridge.call('finishGame', atOnce(packingWithRival(game)))
    const { id, assists } = finished.summary
    const sessionBest = sessionBests.enter(finished.summary)
    return { game: { ...game, id, assists }, finished, sessionBest, recorded: true }
  }

  async #unrecorded(game: Game): Promise<Screens['results']> {
    const checked = checkReplay(game.replay)
    if (!checked.ok) throw new RangeError(checked.error.cause)
    await bridge.call('discardSavedGame', game.id)
    const summary = summarise(game, checked.value)
    const finished = {
      summary,
      previousBest: this.#best,
      holder: null,
      ownBest: this.#best,
      stored: true,
    }
    return { game, finished, sessionBest: sessionBests.of(summary), recorded: false }
  }

  /** A duel has one course and one result, so it is put down here once it goes on in the terminal. */
  async #follow(): Promise<void> {
    const { game } = this
    if (this.#done || !game.versus || !wasPlayed(game)) return
    const saves = await bridge.call('savedGames')
    // A swap may have been made or taken back meanwhile.
    if (this.#done || ![game, this.game].every((each) => hasGoneOnElsewhere(each, saves))) return
    this.#done = true
    await dismissDialogs()
    home()
    toast(t().ladder.wentOn)
  }

  #saveSoon(): void {
    this.#timer ??= setTimeout(() => this.save(), SAVE_MS)
  }
}
