import { signal } from '@preact/signals'
import type { GameEvent, State } from 'gemfall-core/internal/rules'
import type { Art } from '../board/art/art.ts'
import type { Gem } from '../board/art/gems.ts'
import { sound } from '../sound/index.ts'
import { t } from '../text/text.ts'
import { announce } from '../ui/announce.tsx'
import type { Round } from './round.ts'
import { rulesetOf } from './rulesets/rulesets.ts'

const BANNER_MS = 1800
const WARNING_MS = 4000
/** After the sound of the move itself. */
const WARNING_CUE_MS = 300

/** Words laid over the board. */
export interface Caption {
  readonly text: string
  readonly gem?: Gem
  /** In place of a gem. */
  readonly sign?: Art
  readonly edge: 'top' | 'middle' | 'bottom'
  /** Game time, so that a pause does not use it up. */
  readonly until: number
}

/** A short banner for each turn that a game takes: a new colour, a reshuffle, its end. */
export class Banners {
  readonly shown = signal<Caption | null>(null)
  readonly #round: Round

  constructor(round: Round) {
    this.#round = round
    round.listen({
      events: (events) => events.forEach((event) => this.#hear(event)),
      played: (_, before) => this.#warn(before),
      frame: (time) => {
        if ((this.shown.peek()?.until ?? Infinity) <= time) this.shown.value = null
        return this.shown.peek()?.until ?? null
      },
    })
  }

  show(text: string, edge: Caption['edge'] = 'top', gem?: Gem): void {
    this.shown.value = { text, edge, gem, until: this.#round.time + BANNER_MS }
  }

  #warn(before: State): void {
    const { state, deal } = this.#round.session
    const warning = rulesetOf(deal).warn?.(before, state)
    if (!warning) return
    this.shown.value = { ...warning, edge: 'bottom', until: this.#round.time + WARNING_MS }
    sound.cue('warning', WARNING_CUE_MS)
    announce(warning.text)
  }

  #hear(event: GameEvent): void {
    const { game, board: words } = t()
    const { state, deal } = this.#round.session
    if (event.kind === 'newColour') {
      const { colour } = event
      this.show(game.newColour(words.colours[colour]), 'top', { colour, special: null })
    } else if (event.kind === 'restore') {
      this.shown.value = null
    } else if (event.kind === 'reshuffle') {
      this.show(game.reshuffle)
    } else if (event.kind === 'stuck') {
      this.show(t().journey.stuck)
    } else if (event.kind === 'timeUp') {
      this.show(game.timeUp, 'middle')
    } else if (event.kind === 'over') {
      const why = rulesetOf(deal).describeEnd(state)
      if (why) this.show(why)
    } else if (event.kind === 'swap' && state.movesLeft === 0) {
      this.show(game.lastMove)
    }
  }
}
