import type { DuelBot } from 'gemfall-core/internal/game'

/** As the bot sees it: `goodMove`, `blunder`, `win` and `loss` are its own. */
export type Moment =
  | 'greeting'
  | 'goodMove'
  | 'yourGoodMove'
  | 'blunder'
  | 'yourBlunder'
  | 'win'
  | 'loss'
  | 'draw'

const LINES: Readonly<Record<Moment, readonly string[]>> = {
  greeting: ['Hello!'],
  goodMove: ['There!'],
  yourGoodMove: ['Well seen.'],
  blunder: ['Oops.'],
  yourBlunder: ['Is that for me?'],
  win: ['Good game. Again?'],
  loss: ['Well played!'],
  draw: ['Level!'],
}

/** Any whole `n` picks one of its lines, and the next `n` another. `greedy` says nothing. */
export function botLine(bot: DuelBot, moment: Moment, n: number): string {
  const lines = bot === 'greedy' ? [] : LINES[moment]
  return lines.at(n % lines.length) ?? ''
}
