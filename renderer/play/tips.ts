import { signal } from '@preact/signals'
import type { WaveEvent } from 'gemfall-core/internal/rules'
import { changeSettings, settings } from '../state/settings.ts'
import { t } from '../text/text.ts'
import { announce } from '../ui/announce.tsx'
import type { Caption } from './banners.ts'
import type { Round } from './round.ts'

const TIP_MS = 5000

type Tip = Omit<Caption, 'text' | 'until'> & {
  readonly topic: string
  readonly words: () => string
}

/** Explains each mode and each special gem once ever, one at a time, while the clock runs. */
export class Tips {
  readonly shown = signal<Caption | null>(null)
  readonly #waiting: Tip[] = []

  constructor(round: Round) {
    // The mode's own tip stays until the player has made a match.
    const { mode } = round.session.deal
    this.#teach({ topic: mode, words: () => t().modes[mode].tip, edge: 'bottom' }, Infinity)
    round.listen({
      events: (events) => {
        for (const event of events) if (event.kind === 'wave') this.#hear(event)
      },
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

  #follow(time: number): number | null {
    if ((this.shown.peek()?.until ?? Infinity) <= time) this.shown.value = null
    while (!this.shown.peek()) {
      const next = this.#waiting.shift()
      if (!next) break
      this.#teach(next, time + TIP_MS)
    }
    return this.shown.peek()?.until ?? null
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
