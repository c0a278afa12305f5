import { signal } from '@preact/signals'
import { countTiles } from '../../core/src/board.ts'
import type { GameEvent } from '../../core/src/events.ts'
import { hasGroup } from '../../core/src/groups.ts'
import { announce } from '../app/announce.tsx'
import { changeSettings, settings } from '../app/settings.ts'
import type { Gem } from '../board/art/gems.ts'
import { type Catalogue, t } from '../text/text.ts'
import type { Round } from './round.ts'

const BANNER_MS = 1800
const TIP_MS = 6000

export interface Caption {
  readonly text: string
  readonly gem?: Gem
  readonly edge: 'top' | 'middle' | 'bottom'
  /** Game time, so that a pause does not use it up. */
  readonly until: number
}

/** The words laid over the board: lessons, each given once ever, and banners. None stops the clock. */
export class Captions {
  readonly tip = signal<Caption | null>(null)
  readonly banner = signal<Caption | null>(null)
  readonly #round: Round

  constructor(round: Round) {
    this.#round = round
    this.#teach(round.session.deal.mode, { edge: 'bottom', until: Infinity })
    round.listen({
      events: (events) => events.forEach((event) => this.#hear(event)),
      frame: (time) => {
        const shown = [this.tip, this.banner]
        for (const caption of shown)
          if ((caption.peek()?.until ?? Infinity) <= time) caption.value = null
        return Math.min(...shown.map((caption) => caption.peek()?.until ?? Infinity))
      },
    })
  }

  say(text: string, rest: Partial<Caption> = {}): void {
    this.#round.wake()
    this.banner.value = { text, edge: 'top', until: this.#round.time + BANNER_MS, ...rest }
  }

  #teach(lesson: keyof Catalogue['tips'], caption: Omit<Caption, 'text'>): void {
    const { taught } = settings.peek()
    if (taught.includes(lesson)) return
    const text = t().tips[lesson]
    changeSettings({ taught: [...taught, lesson] })
    this.tip.value = { ...caption, text }
    announce(text)
  }

  #hear(event: GameEvent): void {
    const { game, board } = t()
    const { state, mode } = this.#round.session
    const show = (text: string, edge: Caption['edge'], gem?: Gem) =>
      (this.banner.value = { text, edge, gem, until: event.at + BANNER_MS })
    if (event.kind === 'newColour')
      show(game.newColour(board.colours[event.colour]), 'top', {
        colour: event.colour,
        special: null,
      })
    else if (event.kind === 'reshuffle') show(game.reshuffle, 'top')
    else if (event.kind === 'timeUp') show(game.timeUp, 'middle')
    else if (event.kind === 'over' && mode.input === 'pick' && !hasGroup(state.board)) {
      show(countTiles(state.board) === 0 ? game.cleared : game.noGroups, 'top')
    } else if (event.kind === 'wave') {
      // The mode's own lesson stays until the player has made a match.
      if (this.tip.peek()?.until === Infinity) this.tip.value = null
      for (const { tile, cell } of event.made) {
        const edge = cell.row < 2 ? 'top' : 'bottom'
        if (tile.special && !this.tip.peek())
          this.#teach(tile.special, { gem: tile, edge, until: event.at + TIP_MS })
      }
    }
  }
}
