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
    ends: 'The game ends when you run out of moves.',
    advice: 'Match near the top: fewer gems move.',
    keepWild: 'Keep a wild for when you’re stuck.',
    multiplies:
      'Fill the bar to reach the next stage. Stage 2 scores ×2, stage 3 scores ×3, and so on.',
    harder: (colour: number, mean: number): string =>
      `A seventh colour joins in stage ${colour}. From stage ${mean}, new gems give fewer and fewer moves.`,
    endless: 'There is always a move, and you can come back any time.',
    scenery: 'Fill the bar for a new view and new music.',
  },
}
