import { signal } from '@preact/signals'
import { type Board, tileAt } from 'gemfall-core/internal/board'
import { categoryOf } from 'gemfall-core/internal/game'
import { type ModeId, type Move, type WaveEvent, isMatching } from 'gemfall-core/internal/rules'
import { deviceInUse } from '../input/actions.ts'
import { changeSettings, settings } from '../state/settings.ts'
import { t } from '../text/text.ts'
import { announce } from '../ui/announce.tsx'
import type { Caption } from './banners.ts'
import type { Round } from './round.ts'

export const TIP_MS = 5000
/** What a wild needs is said this many times, each kept as a topic of its own. */
const WILD_REMINDERS = ['wild-needs-1', 'wild-needs-2', 'wild-needs-3']

export type Tip = Omit<Caption, 'text' | 'until'> & {
  readonly topic: string
  /** If it takes longer to read than most. */
  readonly lasts?: number
  readonly words: () => string
}

function modeTip(mode: ModeId): string {
  const words = t().modes[mode]
  return 'how' in words ? `${words.tip} ${words.how[deviceInUse()]}` : words.tip
}

/** Explains each mode, obstacle and special gem once ever, one at a time. */
export class Tips {
  readonly shown = signal<Caption | null>(null)
  readonly #waiting: Tip[] = []

  constructor(round: Round, ofKind: readonly Tip[] = []) {
    // The first tip stays until the player has made a match.
    const { deal } = round.session
    this.#waiting.push(
      { topic: categoryOf(deal), words: () => modeTip(deal.mode), edge: 'bottom' },
      ...ofKind,
    )
    this.#teachNext(Infinity)
    round.listen({
      events: (events) => {
        for (const event of events) if (event.kind === 'wave') this.#hear(event)
      },
      played: (move, before) => this.#remind(move, before.board, round.time),
      refused: (refusal, move) =>
        refusal === 'no-match' && this.#remind(move, round.session.state.board, round.time),
      frame: (time) => this.#follow(time),
    })
  }

  #hear({ made }: WaveEvent): void {
    if (this.shown.peek()?.until === Infinity) this.shown.value = null
    for (const { tile, cell } of made) {
      const { special } = tile
      if (special)
        this.#waiting.push({
          topic: special,
          words: () => t().tips[special],
          gem: tile,
          edge: cell.row < 2 ? 'top' : 'bottom',
        })
    }
  }

  /** Other games let a wild be swapped with any gem, so players try it. */
  #remind(move: Move, board: Board, time: number): void {
    if (move.kind !== 'swap' || isMatching(board, move)) return
    const gem = [move.from, move.to]
      .map((cell) => tileAt(board, cell))
      .find((tile) => tile?.special === 'wild')
    const topic = WILD_REMINDERS.find((each) => !settings.peek().taught.includes(each))
    const words = () => t().tips.wildNeeds
    if (!gem || !topic || this.shown.peek()?.text === words()) return
    this.#teach({ topic, words, gem, edge: 'bottom' }, time + TIP_MS)
  }

  #follow(time: number): number | null {
    if ((this.shown.peek()?.until ?? Infinity) <= time) this.shown.value = null
    this.#teachNext(time)
    return this.shown.peek()?.until ?? null
  }

  #teachNext(time: number): void {
    while (!this.shown.peek()) {
      const next = this.#waiting.shift()
      if (!next) break
      this.#teach(next, time + (next.lasts ?? TIP_MS))
    }
  }

  #teach({ topic, words, ...caption }: Tip, until: number): void {
    const { taught } = settings.peek()
    if (taught.includes(topic)) return
    const text = words()
    changeSettings({ taught: [...taught, topic] })
    this.shown.value = { ...caption, text, until }
    announce(text)
  }
}
