import { type Signal, computed, signal } from '@preact/signals'
import {
  type Choice,
  type Grade,
  type Review,
  type Verdict,
  lineOf,
  momentOf,
} from 'gemfall-core/internal/engine'
import { type SharedGame, type Timeline, modeOf } from 'gemfall-core/internal/game'
import { type Move, type Side, type State, otherSide, sameMove } from 'gemfall-core/internal/rules'
import type { Mark } from '../../board/move-marks.tsx'
import { nameOfSide } from '../../duel/names.ts'
import type { Kind } from '../../play/kinds/kind.ts'
import { kindOf } from '../../play/kinds/kinds.ts'
import type { Round, Source } from '../../play/round.ts'
import type { ReviewRuleset } from '../../play/rulesets/review.ts'
import { rulesetOf } from '../../play/rulesets/rulesets.ts'
import { Position, showLine } from '../../play/sources.ts'
import { startPractice } from '../../play/start-game.ts'
import { ownPart } from '../../replay/advice.ts'
import { playerId } from '../../state/players.ts'
import { settings } from '../../state/settings.ts'
import { isolated } from '../../ui/player-name.tsx'
import { playForeseen } from './foreseen.ts'
import { Retry } from './retry.ts'

interface Progress {
  /** The whole review, or where two people played, that of the one in view. */
  readonly review: Signal<Review>
  readonly index: Signal<number>
  /** The moves whose answers the player has found or asked for. */
  readonly answered: Signal<readonly number[]>
}

/** How far each player has come in each review, for when they come back to it. */
const progress = new WeakMap<Review, Map<string | null, Progress>>()

const openingOf = ({ misses, verdicts }: Review): number =>
  misses[0] ??
  Math.max(
    0,
    verdicts.findIndex(({ theirs }) => !theirs),
  )

function progressIn(review: Review, game: SharedGame): Progress {
  const players = progress.get(review) ?? new Map<string | null, Progress>()
  const own = players.get(playerId.peek()) ?? {
    review: signal(ownPart(review, game)),
    index: signal(openingOf(ownPart(review, game))),
    answered: signal<readonly number[]>([]),
  }
  progress.set(review, players.set(playerId.peek(), own))
  return own
}

export const hasGrade = (verdict: Verdict, grade: Grade): boolean =>
  verdict.grade === grade && !verdict.theirs

/** A review on a board, at one of its moves. */
export class Walkthrough {
  readonly timeline: Timeline
  readonly game: SharedGame
  readonly sides: Review['sides']
  readonly kind: Kind
  readonly ruleset: ReviewRuleset
  readonly index: Signal<number>
  /** The position in which that move was made. */
  readonly moment = computed(() => momentOf(this.timeline, this.index.value))
  /** The choice that is being played on the board. */
  readonly showing = signal<Choice | null>(null)
  /** The swap of a foreseen line that is about to be made. */
  readonly pointed = signal<Move | null>(null)
  /** The move that is being tried again, on a board of its own. */
  readonly retry = signal<Retry | null>(null)
  readonly #round: Round<Source>
  readonly #review: Signal<Review>
  readonly #answered: Signal<readonly number[]>

  constructor(game: SharedGame, timeline: Timeline, review: Review, round: Round<Source>) {
    this.timeline = timeline
    this.game = game
    this.sides = review.sides
    this.kind = kindOf(timeline.replay.deal)
    this.ruleset = { ...rulesetOf(timeline.replay.deal).review, ...this.kind.review }
    const { index, answered, review: inView } = progressIn(review, game)
    this.#review = inView
    this.index = index
    this.#answered = answered
    this.#round = round
  }

  get review(): Review {
    return this.#review.value
  }

  /** Of the side whose swaps are judged and of the other, in a game with sides. */
  get names(): readonly [own: string, other: string] {
    const { side = 0 } = this.review
    return [this.nameOf(side), this.nameOf(otherSide(side))]
  }

  nameOf(side: Side): string {
    return isolated(nameOfSide(this.game, side))
  }

  switchTo(side: Side): void {
    this.#review.value = this.sides?.[side] ?? this.review
    this.go(openingOf(this.review))
  }

  /** As the board on screen has it, which moves on while a choice is shown or tried. */
  get shown(): State {
    return (this.retry.value?.round ?? this.#round).state.value
  }

  /** The move in view has a better one, which the player wants to find unaided. */
  get hidesAnswer(): boolean {
    const index = this.index.value
    if (!settings.value.hideAnswers || this.#answered.value.includes(index)) return false
    return !!this.review.verdicts[index]?.why
  }

  reveal(): void {
    this.#answered.value = [...this.#answered.peek(), this.index.peek()]
  }

  get marks(): Mark[] {
    const verdict = this.review.verdicts[this.index.value]
    const retry = this.retry.value
    if (!verdict || this.showing.value || (retry && retry.stage.value.kind !== 'answer')) return []
    const { played, best, theirs } = verdict
    if (theirs) return [{ move: played.move, tone: 'choice' }]
    if (!retry && this.hidesAnswer) return [{ move: played.move, tone: 'played' }]
    const [move, ...sequel] = this.ruleset.drawn(best)
    const better: Mark = { move, sequel, tone: 'best' }
    // Two arrows on the same cells would look like one with two heads.
    const isHidden = retry || [move, ...sequel].some((each) => sameMove(each, played.move))
    return isHidden ? [better] : [{ move: played.move, tone: 'played' }, better]
  }

  go(index: number): void {
    this.close()
    this.index.value = Math.max(0, Math.min(this.review.verdicts.length - 1, index))
    this.#round.cut(this.#position())
  }

  step(way: number): void {
    this.go(this.index.peek() + way)
  }

  /** Goes round to the first after the last. */
  goToNext(grade: Grade): void {
    const { verdicts } = this.review
    const after = this.index.peek()
    const next = verdicts.findIndex((each, index) => index > after && hasGrade(each, grade))
    this.go(next >= 0 ? next : verdicts.findIndex((each) => hasGrade(each, grade)))
  }

  /** Plays the choice on the board, then puts the position back. Asked again, it stops. */
  async show(choice: Choice): Promise<void> {
    if (this.showing.peek() !== choice) {
      this.close()
      this.showing.value = choice
      await showLine(this.#round, this.#position(), lineOf(choice))
      if (choice.foreseen) await playForeseen(this.#round, choice, this.pointed)
    }
    this.step(0)
  }

  tryAgain(index: number): void {
    const verdict = this.review.verdicts[index]
    if (!verdict) return
    this.go(index)
    const task = { ...this.moment.peek(), verdict }
    this.retry.value = new Retry(index, task, this.#staged(), this.pointed)
  }

  stopTrying(): void {
    this.step(0)
  }

  /** The next of the costliest misses, if this move is one and not the last. */
  missAfter(index: number): number | undefined {
    const { misses } = this.review
    return misses.includes(index) ? misses[misses.indexOf(index) + 1] : undefined
  }

  /** Starts when the position first stood still, so the time spent thinking is there to spend again. */
  playFrom(index: number): void {
    const { replay, lulls } = this.timeline
    const moves = replay.moves.slice(0, index)
    const at = replay.moves[index]?.at ?? replay.end
    const end = lulls.findLast(({ to }) => to === at)?.from ?? at
    startPractice(
      { deal: replay.deal, moves, end: Math.max(end, moves.at(-1)?.at ?? 0) },
      this.game,
    )
  }

  close(): void {
    this.showing.value = null
    this.pointed.value = null
    if (this.retry.peek()?.knowsAnswer) this.reveal()
    this.retry.peek()?.close()
    this.retry.value = null
  }

  #position(): Position {
    const { deal, at } = this.moment.peek()
    return new Position(modeOf(deal), this.#staged(), at)
  }

  #staged(): State {
    const { state } = this.moment.peek()
    return this.ruleset.staged?.(state) ?? state
  }
}
