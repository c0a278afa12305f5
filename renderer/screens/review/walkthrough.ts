import { type Signal, computed, signal } from '@preact/signals'
import {
  type Choice,
  type Grade,
  type Review,
  type Verdict,
  keyMoments,
  lineOf,
  momentOf,
} from 'gemfall-core/internal/engine'
import {
  type SharedGame,
  type Timeline,
  isPlayer,
  modeOf,
  seatsOf,
} from 'gemfall-core/internal/game'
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
import type { Shown } from '../../state/routes.ts'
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
  readonly moments = computed(() => keyMoments(this.review.verdicts, this.timeline))
  /** The choice that is being played on the board. */
  readonly showing = signal<Choice | null>(null)
  /** The swap of a foreseen line that is about to be made. */
  readonly pointed = signal<Move | null>(null)
  /** The move that is being tried again, on a board of its own. */
  readonly retry = signal<Retry | null>(null)
  readonly #isStored: boolean
  readonly #round: Round<Source>
  readonly #review: Signal<Review>
  readonly #answered: Signal<readonly number[]>
  /** The misses that Next miss leads through. */
  #series: readonly number[] = []

  constructor({ game, own }: Shown, timeline: Timeline, review: Review, round: Round<Source>) {
    this.timeline = timeline
    this.game = game
    this.#isStored = own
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

  /** The name of whoever made the moves that are judged, or `null` if it is the player. */
  get whose(): string | null {
    const { side = 0 } = this.review
    if (this.#isStored && isPlayer(seatsOf(this.game)[side], playerId.value)) return null
    return this.review.side === undefined ? isolated(this.game.name) : this.nameOf(side)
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

  get hidesAnswer(): boolean {
    return this.hidesAnswerAt(this.index.value)
  }

  /** That move has a better one, which the player wants to find unaided. */
  hidesAnswerAt(index: number): boolean {
    if (!settings.value.hideAnswers || this.#answered.value.includes(index)) return false
    return !!this.review.verdicts[index]?.why
  }

  reveal(): void {
    this.#answered.value = [...this.#answered.peek(), this.index.peek()]
  }

  get marks(): Mark[] {
    const retry = this.retry.value
    if (this.showing.value || (retry && retry.stage.value.kind !== 'answer')) return []
    return retry ? [this.markOf(retry.task.verdict.best)] : this.marksAt(this.index.value)
  }

  marksAt(index: number): Mark[] {
    const verdict = this.review.verdicts[index]
    if (!verdict) return []
    const { played, best, theirs } = verdict
    if (theirs) return [{ move: played.move, tone: 'choice' }]
    const made: Mark = { move: played.move, tone: 'played' }
    if (this.hidesAnswerAt(index)) return [made]
    // Two arrows on the same cells would look like one with two heads.
    const isHidden = this.ruleset.drawn(best).some((each) => sameMove(each, played.move))
    return isHidden ? [this.markOf(best)] : [made, this.markOf(best)]
  }

  markOf(choice: Choice): Mark {
    const [move, ...sequel] = this.ruleset.drawn(choice)
    return { move, sequel, tone: 'best' }
  }

  go(index: number): void {
    this.close()
    this.index.value = Math.max(0, Math.min(this.review.verdicts.length - 1, index))
    this.#round.cut(this.positionAt(this.index.peek()))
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
      await showLine(this.#round, this.positionAt(this.index.peek()), lineOf(choice))
      if (choice.foreseen) await playForeseen(this.#round, choice, this.pointed)
    }
    this.step(0)
  }

  tryAgain(index: number, series = this.#series): void {
    this.#series = series
    const verdict = this.review.verdicts[index]
    if (!verdict) return
    this.go(index)
    const task = { ...this.moment.peek(), verdict }
    this.retry.value = new Retry(index, task, this.#staged(task.state), this.pointed)
  }

  stopTrying(): void {
    this.step(0)
  }

  /** The misses among the key moments if this move is one of them, and else the costliest. */
  seriesWith(index: number): readonly number[] {
    const shown = this.moments.peek().flatMap((each) => ('lesson' in each ? each.index : []))
    return shown.includes(index) ? shown : this.review.misses
  }

  /** The next of the misses that are being tried, if this move is one and not the last. */
  missAfter(index: number): number | undefined {
    const series = this.#series
    return series.includes(index) ? series[series.indexOf(index) + 1] : undefined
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

  positionAt(index: number): Position {
    const { deal, state, at } = momentOf(this.timeline, index)
    return new Position(modeOf(deal), this.#staged(state), at)
  }

  #staged(state: State): State {
    return this.ruleset.staged?.(state) ?? state
  }
}
