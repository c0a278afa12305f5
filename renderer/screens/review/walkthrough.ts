import { type Signal, computed, signal } from '@preact/signals'
import {
  type Choice,
  type Grade,
  type Review,
  lineOf,
  momentOf,
} from 'gemfall-core/internal/engine'
import { type Timeline, modeOf } from 'gemfall-core/internal/game'
import { type State, sameMove } from 'gemfall-core/internal/rules'
import type { Mark } from '../../board/move-marks.tsx'
import type { Kind } from '../../play/kinds/kind.ts'
import { kindOf } from '../../play/kinds/kinds.ts'
import type { Round, Source } from '../../play/round.ts'
import type { ReviewRuleset } from '../../play/rulesets/review.ts'
import { rulesetOf } from '../../play/rulesets/rulesets.ts'
import { Position, showLine } from '../../play/sources.ts'
import { startPractice } from '../../play/start-game.ts'
import { playerId } from '../../state/players.ts'
import { settings } from '../../state/settings.ts'
import { Retry } from './retry.ts'

interface Progress {
  readonly index: Signal<number>
  /** The moves whose answers the player has found or asked for. */
  readonly answered: Signal<readonly number[]>
}

/** How far each player has come in each review, for when they come back to it. */
const progress = new WeakMap<Review, Map<string | null, Progress>>()

function progressIn(review: Review): Progress {
  const players = progress.get(review) ?? new Map<string | null, Progress>()
  const own = players.get(playerId.peek()) ?? {
    index: signal(review.misses[0] ?? 0),
    answered: signal<readonly number[]>([]),
  }
  progress.set(review, players.set(playerId.peek(), own))
  return own
}

/** A review on a board, at one of its moves. */
export class Walkthrough {
  readonly timeline: Timeline
  readonly review: Review
  readonly kind: Kind
  readonly ruleset: ReviewRuleset
  readonly index: Signal<number>
  /** The position in which that move was made. */
  readonly moment = computed(() => momentOf(this.timeline, this.index.value))
  /** The choice that is being played on the board. */
  readonly showing = signal<Choice | null>(null)
  /** The move that is being tried again, on a board of its own. */
  readonly retry = signal<Retry | null>(null)
  readonly #round: Round<Source>
  readonly #answered: Signal<readonly number[]>

  constructor(timeline: Timeline, review: Review, round: Round<Source>) {
    this.timeline = timeline
    this.review = review
    this.kind = kindOf(timeline.replay.deal)
    const { review: ruleset } = rulesetOf(timeline.replay.deal)
    this.ruleset = { ...ruleset, measure: this.kind.measure ?? ruleset.measure }
    const { index, answered } = progressIn(review)
    this.index = index
    this.#answered = answered
    this.#round = round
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
    const { played, best } = verdict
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
    const next = verdicts.findIndex((each, index) => index > after && each.grade === grade)
    this.go(next >= 0 ? next : verdicts.findIndex((each) => each.grade === grade))
  }

  /** Plays the choice on the board, then puts the position back. Asked again, it stops. */
  async show(choice: Choice): Promise<void> {
    if (this.showing.peek() !== choice) {
      this.close()
      this.showing.value = choice
      await showLine(this.#round, this.#position(), lineOf(choice))
    }
    this.step(0)
  }

  tryAgain(index: number): void {
    const verdict = this.review.verdicts[index]
    if (!verdict) return
    this.go(index)
    this.retry.value = new Retry(index, { ...this.moment.peek(), verdict })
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
    startPractice({ deal: replay.deal, moves, end: Math.max(end, moves.at(-1)?.at ?? 0) })
  }

  close(): void {
    this.showing.value = null
    if (this.retry.peek()?.knowsAnswer) this.reveal()
    this.retry.peek()?.close()
    this.retry.value = null
  }

  #position(): Position {
    const { deal, state, at } = this.moment.peek()
    return new Position(modeOf(deal), state, at)
  }
}
