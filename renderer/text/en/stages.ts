import { format } from './format.ts'

/** Classic and Zen. */
export const stages = {
  stage: 'Stage',
  numbered: (stage: number): string => `Stage ${format.number(stage)}`,
  toNext: 'The way to the next stage',
  multiplier: (stage: number): string => `Points ×${stage}`,
  swapsOpen: 'Open moves',
  fewSwaps: (swaps: number): string =>
    format.plural(swaps, { one: 'Only one move on the board', other: 'Only # moves on the board' }),
  keptInHistory: 'This game is kept in History.',
  carried: (score: number): string =>
    `Its first ${format.number(score)} points are from earlier play, and are not checked.`,
  places: { shore: 'Shore', garden: 'Garden', peaks: 'Peaks', aurora: 'Aurora' },
  rules: {
    ends: 'The game ends when there is no move.',
    advice: 'Matches near the top disturb least.',
    keepWild: 'A wild that you keep can save you.',
    multiplies:
      'Points fill the bar. Each full bar is a stage, which multiplies every point by its number.',
    harder: (colour: number, mean: number): string =>
      `A seventh colour joins in stage ${colour}. From stage ${mean}, new gems bring ever fewer moves.`,
    endless: 'There is always a move, and the game waits for you for ever.',
    scenery: 'Each full bar brings another view, and other music.',
  },
}
