import { type ReadonlySignal, type Signal, computed, signal } from '@preact/signals'
import { type Cell, cellName } from 'gemfall-core/internal/board'
import { viewOf } from 'gemfall-core/internal/engine'
import {
  type DuelBot,
  type Game,
  type Seat,
  Timeline,
  foreseenState,
  isRated,
  seatsOf,
} from 'gemfall-core/internal/game'
import {
  type BySide,
  type GameEvent,
  type Side,
  type State,
  type Swap,
  duelOf,
  sideToMove,
  swapsInTurn,
  swapsLeftFor,
} from 'gemfall-core/internal/rules'
import { runJob } from '../../../engine/workers.ts'
import type { Action } from '../../../input/actions.ts'
import { isPadConnected } from '../../../input/gamepad.ts'
import { sound } from '../../../sound/index.ts'
import { players } from '../../../state/players.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { toast } from '../../../ui/toasts.tsx'
import { unlessAborted } from '../../hints.ts'
import type { Round } from '../../round.ts'
import { narrateSwaps } from '../../rulesets/match/narration.ts'
import type { Conduct, InPlay, Question } from '../kind.ts'
import { Banter } from './banter.ts'
import { Pads } from './pads.ts'
import { describeScores, describeTurn, isAgainstBot, isBot, nameOf, placesOf } from './sides.ts'

/** The least that a bot is seen to think, as its turn begins and between its swaps. */
const THINK_MS = { first: 650, second: 250 }
/** Long enough to find the mark, and to see what it will match. */
const SHOW_MS = 950
const HURRIED_SPEED = 2.5
/** What a pad does for one side. Anyone may pause, or take their swap back. */
const OF_A_SIDE: readonly Action['kind'][] = ['move', 'confirm', 'back', 'hint']

export interface Turn {
  readonly side: Side
  /** The swap that is waited for or being played out, from 1, and how many the turn has. */
  readonly swap: number
  readonly of: number
  /** It is the last swap of the duel. */
  readonly isLast: boolean
}

function turnIn(state: State): Turn {
  const { movesLeft = 0, settled, over, options } = state
  const left = settled && !over ? movesLeft : movesLeft + 1
  const side = duelOf(state).mover
  const made = Number(left < (options.moves ?? 0) && sideToMove(left + 1) === side)
  return { side, swap: made + 1, of: made + swapsInTurn(left), isLast: left === 1 }
}

export function describeSwap({ swap, of, isLast }: Turn): string {
  const { duel } = t()
  return isLast ? duel.lastSwap : of === 1 ? duel.oneSwap : duel.swapOf(swap, of)
}

/** A duel as it is played: who has the board, and the bot's turns. */
export class LiveDuel implements Conduct {
  readonly game: Game
  readonly seats: BySide<Seat>
  readonly turn: ReadonlySignal<Turn>
  /** As far as the last still board. */
  readonly timeline: Signal<Timeline>
  /** Who made the latest swap, and their score before that turn. */
  readonly latest = signal<{ readonly side: Side; readonly from: number } | null>(null)
  /** What the bot is doing, until it makes its swap. */
  readonly intent = signal<'thinking' | Swap | null>(null)
  readonly banter: Banter
  readonly takeBack: Conduct['takeBack']
  readonly giveUp: Conduct['giveUp']
  readonly #live: InPlay
  readonly #round: Round
  readonly #pads = new Pads(isPadConnected)
  /** As the duel began or was continued, which is when that marks it as helped. */
  readonly #gentle: readonly Seat[]
  readonly #cursors = new Map<Side, Cell>()
  /** Whose cursor is on the board. */
  #steering: Side | null = null
  /** Of whatever is being waited for. */
  #waiting = new AbortController()
  #wasSettled: boolean

  constructor(live: InPlay) {
    const { round } = live
    this.#live = live
    this.#round = round
    this.game = live.start.game
    this.seats = seatsOf(this.game)
    this.turn = computed(() => turnIn(round.state.value))
    this.timeline = signal(Timeline.of(round.session.replay()))
    this.banter = new Banter(round, this.seats)
    this.#wasSettled = round.session.state.settled
    this.takeBack = {
      label: () => t().duel.takeBack,
      isOpen: () => this.#isUndecided() && this.#swapsToTakeBack() > 0,
      act: () => this.#takeBack(),
    }
    this.giveUp = live.counts
      ? {
          label: () => t().duel.giveUp,
          isOpen: () => this.#isUndecided(),
          question: () => this.#giveUpQuestion(),
        }
      : undefined
    this.#gentle = this.seats.filter(isGentle)
    if (live.counts && this.#gentle.length > 0) live.autosave.assist('gentle')
    narrateSwaps(round, (gained) => this.#credit(gained))
    round.listen({ events: (events) => this.#hear(events) })
    round.paused.subscribe(() => round.setSpeed(1))
    this.#cursors.set(placesOf(this.game)[1], { col: round.view.size.cols - 1, row: 0 })
    if (this.#wasSettled) this.#tellTurn()
    this.#goOn()
  }

  skip(): void {
    if (isBot(this.#mover) && !this.#round.paused.peek()) this.#round.setSpeed(HURRIED_SPEED)
  }

  close(): void {
    this.#waiting.abort()
  }

  heeds({ kind, pad }: Action): boolean {
    if (pad === undefined || isAgainstBot(this.game) || !OF_A_SIDE.includes(kind)) return true
    return this.#round.session.state.over || this.#pads.mayPlay(pad, this.turn.peek().side)
  }

  isGentle(): boolean {
    return this.#gentle.includes(this.#mover)
  }

  helpQuestion(): Question | null {
    const { unrateQuestion: title, unrateHelp: text } = t().duel
    return this.#live.counts && isRated(this.#live.label.peek()) ? { title, text } : null
  }

  get #mover(): Seat {
    return this.seats[duelOf(this.#round.session.state).mover]
  }

  #isUndecided(): boolean {
    const { over, movesLeft } = this.#round.state.value
    return !over && movesLeft !== 0
  }

  #hear(events: readonly GameEvent[]): void {
    const { state } = this.#round.session
    const { scores, mover } = duelOf(state)
    const isRested = state.settled && !this.#wasSettled
    this.#wasSettled = state.settled
    if (events.some(({ kind }) => kind === 'swap')) {
      if (this.latest.peek()?.side !== mover)
        this.latest.value = { side: mover, from: scores[mover] }
      // At once, so that no kill can take a swap back.
      this.#live.autosave.save()
      this.#goOn()
    } else if (events.some(({ kind }) => kind === 'restore')) {
      this.timeline.value = Timeline.of(this.#round.session.replay())
      announce(`${t().duel.takenBack} ${describeScores(this.game, scores)}`)
      this.#tellTurn()
      this.#goOn()
    } else if (isRested) {
      this.timeline.value = Timeline.of(this.#round.session.replay())
      if (!state.over) this.banter.consider(this.timeline.peek())
      this.#tellTurn()
    }
    if (state.over) this.close()
  }

  /** Gives the next swap to whoever has it. It is asked as soon as the one before is made. */
  #goOn(): void {
    const round = this.#round
    const next = foreseenState(round.session)
    const { mover } = duelOf(next)
    const seat = this.seats[mover]
    this.#waiting.abort()
    this.#waiting = new AbortController()
    const { signal: life } = this.#waiting
    round.view.scene.plain = isBot(this.#mover)
    // This drops the swaps that wait for a still board, so that none is played for the other side.
    if (next.over || isBot(seat) || mover !== this.turn.peek().side) round.setPlayersTurn(false)
    if (next.over) return
    const turn = isBot(seat) ? this.#playBot(seat.bot, next, life) : this.#handTo(mover, life)
    turn.catch((error: unknown) => unlessAborted(life, error))
  }

  async #handTo(side: Side, life: AbortSignal): Promise<void> {
    const round = this.#round
    const { cursor } = this.#live.controls
    if (!round.playersTurn.peek()) {
      await round.rest()
      life.throwIfAborted()
      round.setSpeed(1)
      round.setPlayersTurn(true)
      sound.cue('turn')
    }
    if (side === this.#steering) return
    if (this.#steering !== null) this.#cursors.set(this.#steering, cursor.cell)
    cursor.goTo(this.#cursors.get(side) ?? cursor.cell)
    this.#steering = side
  }

  /** It thinks while the last chain falls, on what will then be in sight and no more. */
  async #playBot(bot: DuelBot, state: State, life: AbortSignal): Promise<void> {
    const round = this.#round
    const rest = async (milliseconds?: number): Promise<void> => {
      await round.rest(milliseconds)
      life.throwIfAborted()
    }
    const ponder = async (): Promise<void> => {
      await rest(Math.max(0, -round.time))
      this.intent.value = 'thinking'
      await rest(turnIn(state).swap === 1 ? THINK_MS.first : THINK_MS.second)
    }
    const name = nameOf(this.game, duelOf(state).mover)
    const think = (): Promise<Swap> =>
      runJob({ name: 'duelSwap', input: { bot, view: viewOf(state) } }, life).catch(async () => {
        life.throwIfAborted()
        toast(t().duel.stuck(name))
        round.pause()
        await rest()
        return think()
      })
    const [swap] = await Promise.all([think(), ponder()])
    // The answer may have come during a pause.
    await rest()
    this.intent.value = swap
    sound.cue('select')
    announce(t().duel.swaps(name, cellName(swap.from), cellName(swap.to)))
    await rest(SHOW_MS)
    this.intent.value = null
    round.perform(swap)
  }

  /** Back to before a person's last swap. */
  #swapsToTakeBack(): number {
    const { moveCount, state } = this.#round.session
    for (let count = 1; count <= moveCount; count++)
      if (!isBot(this.seats[sideToMove((state.movesLeft ?? 0) + count)])) return count
    return 0
  }

  #takeBack(): void {
    const round = this.#round
    round.wake()
    const count = this.#isUndecided() ? this.#swapsToTakeBack() : 0
    if (count === 0) return
    round.setPlayersTurn(false)
    // Gems that are still falling would go on to places that are no longer theirs.
    round.cut(round.session, undefined, round.time)
    sound.stop()
    this.intent.value = this.latest.value = null
    this.banter.hush()
    round.change((session) => Array.from({ length: count }, () => session.undo()).at(-1) ?? [])
  }

  #giveUpQuestion(): ReturnType<NonNullable<Conduct['giveUp']>['question']> {
    const { duel } = t()
    const { game } = this
    const [left, right] = placesOf(game)
    const { versus = { side: left, against: this.seats[right] } } = game
    const by = (side: Side, label: string) =>
      [label, { versus: { ...versus, gaveUp: side } }] as const
    if (isAgainstBot(game)) {
      const rated = isRated(this.#live.label.peek()) ? ` ${duel.givingUpIsRated}` : ''
      const text = duel.giveUpHelp(nameOf(game, right)) + rated
      return { title: duel.giveUpQuestion, text, answers: [by(left, duel.giveUp)] }
    }
    const answers = [left, right].map((side) => by(side, duel.givesUp(nameOf(game, side))))
    return { title: duel.whoGivesUp, text: duel.whoeverGivesUp, answers }
  }

  #credit(gained: number): string {
    const { state } = this.#round.session
    const name = nameOf(this.game, sideToMove((state.movesLeft ?? 0) + 1))
    return `${t().duel.scores(name, gained)} ${describeScores(this.game, duelOf(state).scores)}`
  }

  #tellTurn(): void {
    const { duel } = t()
    const { over, movesLeft = 0 } = this.#round.session.state
    const turn = this.turn.peek()
    const { side } = turn
    if (over) return
    const left = isBot(this.#mover) ? '' : ` ${duel.swapsLeft(swapsLeftFor(side, movesLeft))}.`
    announce(`${describeTurn(this.game, side)}. ${describeSwap(turn)}.${left}`)
  }
}

function isGentle(seat: Seat): boolean {
  return !isBot(seat) && players.peek().some(({ id, gentle }) => gentle && id === seat.owner)
}

const duels = new WeakMap<InPlay, LiveDuel>()

/** A game's one, which its listeners, its panel and its board share. */
export function liveDuelOf(live: InPlay): LiveDuel {
  const duel = duels.get(live) ?? new LiveDuel(live)
  duels.set(live, duel)
  return duel
}
