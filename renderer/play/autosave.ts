import { type Signal, signal } from '@preact/signals'
import type { Assist, Game } from 'gemfall-core/internal/game'
import { SessionBests } from 'gemfall-core/internal/progress'
import { bridge } from '../state/bridge.ts'
import type { Screens } from '../state/routes.ts'
import type { Round } from './round.ts'
import { abandon, countsForTheDay } from './start-game.ts'

/** Half of the second that a crash may cost, leaving the rest for the write. */
const SAVE_MS = 450

const sessionBests = new SessionBests()

/** Keeps a round on the disk as it goes, and hands it in when it is over. */
export class Autosave {
  readonly assists: Signal<readonly Assist[]>
  readonly #start: Game
  readonly #round: Round
  #timer: number | undefined
  #done = false

  constructor(start: Game, round: Round) {
    this.#start = start
    this.#round = round
    this.assists = signal(start.assists)
    round.listen({
      events: (events) => {
        if (events.some(({ kind }) => kind === 'restore')) this.assist('undo')
        this.#saveSoon()
      },
    })
    // The clock is part of the game, so a timed one is saved each second even with no move.
    round.secondsLeft.subscribe(() => this.save())
    round.paused.subscribe((paused) => paused && this.save())
  }

  get game(): Game {
    const playedAt = new Date().toISOString()
    return {
      ...this.#start,
      playedAt,
      assists: this.assists.peek(),
      replay: this.#round.session.replay(),
    }
  }

  /** A game with no moves is not worth keeping, unless it is the day's one try. */
  get matters(): boolean {
    return this.#round.session.moveCount > 0 || countsForTheDay(this.game)
  }

  assist(assist: Assist): void {
    if (this.assists.peek().includes(assist)) return
    this.assists.value = [...this.assists.peek(), assist]
    this.save()
  }

  save(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    if (!this.#done) void bridge.call('saveGame', this.game)
  }

  /** The player has gone elsewhere: the game waits on the menu. */
  leave(): void {
    if (this.#done) return
    if (this.#round.session.state.over) void this.finish()
    else if (this.matters) this.save()
    else void this.abandon()
    this.#done = true
  }

  abandon(): Promise<void> {
    this.#done = true
    return abandon(this.game)
  }

  /** Main works out the score, and this gives what the results show. */
  async finish(): Promise<Screens['results']> {
    this.#done = true
    const { game } = this
    const finished = await bridge.call('finishGame', game)
    const { assists } = finished.summary
    const sessionBest = sessionBests.enter(finished.summary)
    return { game: { ...game, assists }, finished, sessionBest }
  }

  #saveSoon(): void {
    this.#timer ??= setTimeout(() => this.save(), SAVE_MS)
  }
}
