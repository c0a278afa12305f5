import { signal } from '@preact/signals'
import { allGroups, tileAt } from 'gemfall-core/internal/board'
import {
  type Choice,
  type KeyMoment,
  type Lesson,
  foreseenLine,
  lineOf,
} from 'gemfall-core/internal/engine'
import type { Move, State } from 'gemfall-core/internal/rules'
import { Round, type Source } from '../../play/round.ts'
import { type Position, playScript } from '../../play/sources.ts'

/** Long enough to find the mark on the board. */
const POINTED_MS = 900
const LINGER_MS = 500
/** Any chain is over by then. */
const A_CHAIN_MS = 60_000
const SPEED = 0.85
/** A Collapse pick pays off many picks later, which are hurried through if they are no more than these. */
const MOST_HURRIED = 40
const HURRIED_SPEED = 4

/** What a film is showing. */
export interface Shot {
  readonly tone: 'played' | 'best'
  /** The move that is being made, or `null` while the whole board matters. */
  readonly move: Move | null
  /** The board on which that move is made. */
  readonly state: State
  /** It is marked, and not made yet. */
  readonly pointed: boolean
}

/** The pick that takes the group which the lesson promises, once that is on the board. */
function payoffIn({ board }: State, lesson: Lesson): Move | undefined {
  if (!('count' in lesson)) return undefined
  const [cell] =
    allGroups(board).find(
      ([first, ...others]) =>
        first &&
        others.length + 1 >= lesson.count &&
        (!('colour' in lesson) || tileAt(board, first)?.colour === lesson.colour),
    ) ?? []
  return cell && { kind: 'pick', cell }
}

/** As much of a choice as shows the lesson: in a duel, that may be the second swap or the reply. */
function movesOf(choice: Choice, lesson?: Lesson): Move[] {
  if (choice.move.kind === 'pick') return [choice.move]
  if (!choice.foreseen || !lesson) return lineOf(choice)
  const line = foreseenLine(choice)
  if (lesson.kind === 'leaves' || lesson.kind === 'leaves-special') return line
  const isOfTurn = ['sets-up', 'wins', 'threw-away'].includes(lesson.kind)
  return line.slice(0, isOfTurn ? 1 + choice.foreseen.own.length : 1)
}

/** The ids of the tiles that go first when a swap is made, which show why it matches. */
function matchedBy(position: Position, choice: Choice): number[] {
  if (choice.move.kind === 'pick') return []
  const events = lineOf(choice).flatMap((move) => {
    const played = position.play(move)
    return [...(played.ok ? played.value : []), ...position.advance(position.time + A_CHAIN_MS)]
  })
  return events.find((event) => event.kind === 'wave')?.cleared.map(({ tile }) => tile.id) ?? []
}

/** A key moment on a board of its own: the move played, and then the better one. */
export class Film {
  readonly round: Round<Source>
  /** `null` while it stands still, at the position before the move. */
  readonly shot = signal<Shot | null>(null)
  /** The ids of the tiles that the move held up as good takes first. */
  readonly matched: readonly number[]
  readonly #moment: KeyMoment
  readonly #position: () => Position

  constructor(moment: KeyMoment, position: () => Position) {
    this.#moment = moment
    this.#position = position
    this.matched = matchedBy(position(), moment.verdict['feat' in moment ? 'played' : 'best'])
    this.round = new Round<Source>(position())
  }

  /** It never settles if it is stopped. */
  async play(hidesAnswer: boolean): Promise<void> {
    const moment = this.#moment
    const { played, best } = moment.verdict
    if ('feat' in moment) await this.#show('best', played)
    else if (hidesAnswer) await this.#show('played', played)
    else {
      await this.#show('played', played, moment.lesson)
      await this.#show('best', best, moment.lesson)
    }
    this.stop()
  }

  stop(): void {
    this.shot.value = null
    this.round.cut(this.#position())
  }

  async #show(tone: Shot['tone'], choice: Choice, lesson?: Lesson): Promise<void> {
    this.round.cut(this.#position())
    await this.#make(tone, movesOf(choice, lesson))
    if (tone === 'best' && lesson && choice.move.kind === 'pick')
      await this.#hurry(choice.sequel, lesson)
    await this.round.rest(LINGER_MS)
  }

  async #make(tone: Shot['tone'], moves: readonly Move[]): Promise<void> {
    const { round, shot } = this
    round.setSpeed(SPEED)
    await playScript(round, moves, POINTED_MS, (move) => {
      const last = shot.peek()
      shot.value = move
        ? { tone, move, state: round.state.peek(), pointed: true }
        : last && { ...last, pointed: false }
    })
    await round.faded()
  }

  async #hurry(picks: readonly Move[], lesson: Lesson): Promise<void> {
    const { round, shot } = this
    const payoff = (): Move | undefined => payoffIn(round.state.peek(), lesson)
    for (const pick of picks.length > MOST_HURRIED ? [] : picks) {
      if (payoff()) break
      shot.value = { tone: 'best', move: null, state: round.state.peek(), pointed: false }
      round.setSpeed(HURRIED_SPEED)
      await playScript(round, [pick], 0)
    }
    await this.#make('best', [payoff() ?? []].flat())
  }
}
