import { signal } from '@preact/signals'
import { cellName } from 'gemfall-core/internal/board'
import { Session } from 'gemfall-core/internal/game'
import { type Lesson, isPassedBy, midAir, nextMove, replyTo } from 'gemfall-core/internal/progress'
import { type Move, cellsOf, isWon, sideToMove } from 'gemfall-core/internal/rules'
import type { Controls, Played } from '../../controls.ts'
import { Round } from '../../round.ts'
import { rulesetOf } from '../../rulesets/rulesets.ts'
import { playSoundtrack } from '../../soundtrack.ts'
import { playScript } from '../../sources.ts'
import { t } from '../../../text/text.ts'
import { describeHint } from '../../../text/describe.ts'
import { announce } from '../../../ui/announce.tsx'

/** Before the hand points. In a duel the task is to think, so it waits longer. */
const HESITATION_MS = { alone: 4000, duel: 20_000 }
/** The other side's swap is marked for this long before it is made. */
const REPLY_MS = 1500
/** Slow motion eases to a halt over about this long. No frame is as late, so none overshoots. */
const EASE_MS = 520
const SLOW = 0.5

export type Outcome = 'passed' | 'missed' | 'too-late'

export interface Help {
  /** After a miss, each move is pointed to at once. */
  readonly guided: boolean
  /** The gems of a carried chain do not wait for the player. */
  readonly fullSpeed: boolean
}

/** One try at a lesson. It touches no stored game. */
export class LiveLesson implements Played {
  readonly round: Round
  readonly controls: Controls
  /** How many moves have been made, and have done what they will. */
  readonly step = signal(0)
  readonly pointed = signal<Move | null>(null)
  /** The swap that the other side of a duel is about to make. */
  readonly reply = signal<Move | null>(null)
  readonly outcome = signal<Outcome | null>(null)
  /** The gems are being held in mid-air. */
  readonly held = signal(false)
  /** The step at which a move was last taken back. */
  readonly forgivenAt = signal<number | null>(null)
  readonly lesson: Lesson
  readonly #help: Help
  readonly #stopSound: () => void
  /** While it is the player's turn, a move that keeps the goals in reach. */
  #next: Move | null = null
  #holdAt: number | null = null
  #lost = false
  #replying = false
  #timer: number | undefined

  constructor(lesson: Lesson, help: Help) {
    const { deal } = lesson
    const ruleset = rulesetOf(deal)
    const round = Round.of({ deal, moves: [], end: 0 })
    this.round = round
    this.controls = ruleset.controls(round)
    this.lesson = lesson
    this.#help = help
    this.#stopSound = playSoundtrack(round)
    // The ruleset would tell both sides' points as one score.
    if (!round.session.state.duel) ruleset.narrate(round)
    else round.listen({ refused: (why) => why === 'no-match' && announce(t().speech.noMatch) })
    round.listen({
      played: () => this.#played(),
      events: (events) => {
        if (lesson.carried && events.some(({ kind }) => kind === 'wave')) this.#carry()
      },
      frame: (time) => (this.#follow(time), null),
    })
  }

  get isOver(): boolean {
    return this.outcome.value !== null
  }

  /** The swaps to choose between, until one is made. */
  get choices(): readonly Move[] {
    const { session } = this.round
    return this.lesson.marked && session.moveCount === 0 ? session.moves() : []
  }

  point(): void {
    const move = this.#next
    clearTimeout(this.#timer)
    if (!move) return
    this.pointed.value = move
    announce(describeHint(this.round.session.state, move))
  }

  close(): void {
    clearTimeout(this.#timer)
    this.#stopSound()
    this.round.close()
  }

  get #slow(): boolean {
    return this.lesson.carried === true && !this.#help.fullSpeed
  }

  #endTurn(): void {
    clearTimeout(this.#timer)
    this.#next = this.#holdAt = this.pointed.value = null
    this.held.value = false
  }

  #played(): void {
    const { duel, movesLeft = 0 } = this.round.session.state
    this.#endTurn()
    if (duel && sideToMove(movesLeft) !== duel.mover) this.round.setPlayersTurn(false)
    if (this.#slow) this.round.setSpeed(SLOW)
  }

  /** Says whether the goals are still in reach. */
  #beginTurn(at: number): boolean {
    const { state, moveCount: made } = this.round.session
    this.#next = nextMove(this.lesson, { state, at, made })
    if (!this.#next) return false
    this.step.value = made
    clearTimeout(this.#timer)
    if (this.#help.guided) this.point()
    else this.#timer = setTimeout(() => this.point(), HESITATION_MS[state.duel ? 'duel' : 'alone'])
    return true
  }

  #carry(): void {
    const { state } = this.round.session
    const at = midAir(state)
    const goesOn = !isWon(state) && at !== null && this.#beginTurn(at)
    this.#lost = !goesOn
    this.#holdAt = goesOn && this.#slow ? at : null
    this.held.value = this.#holdAt !== null
    if (!goesOn) this.round.setSpeed(1)
  }

  #follow(time: number): void {
    const { session, view } = this.round
    if (this.#holdAt !== null) {
      this.round.setSpeed(Math.min(SLOW, Math.max(0, this.#holdAt - time) / EASE_MS))
    }
    const still = session.state.settled && time >= Math.max(0, view.scene.movingUntil)
    if (!still || this.outcome.peek() || this.#replying) return
    const reply = replyTo(this.lesson, { state: session.state, at: session.time, made: 0 })
    if (reply) void this.#answer(reply)
    else if (isPassedBy(this.lesson, session.state)) this.#finish('passed')
    else if (this.lesson.carried && session.moveCount > 0)
      this.#finish(this.#lost ? 'missed' : 'too-late')
    else if (!this.#next && !this.#beginTurn(session.time)) this.#miss()
  }

  #miss(): void {
    if (!this.lesson.forgiving) return this.#finish('missed')
    this.forgivenAt.value = this.step.peek()
    const replay = this.round.session.replay()
    this.round.cut(Session.resume({ ...replay, moves: replay.moves.slice(0, -1) }))
    this.#beginTurn(replay.end)
  }

  async #answer(reply: Move): Promise<void> {
    this.#replying = this.round.view.scene.plain = true
    announce(t().lessons.reply(cellsOf(reply).map(cellName)))
    await playScript(this.round, [reply], REPLY_MS, (move) => (this.reply.value = move))
    this.#replying = this.round.view.scene.plain = false
    this.round.wake()
  }

  #finish(outcome: Outcome): void {
    this.#endTurn()
    this.outcome.value = outcome
  }
}
