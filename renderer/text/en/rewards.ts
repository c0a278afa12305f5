import { format } from './format.ts'

export const rewards = {
  title: 'Collection',
  kinds: { gemSet: 'Gems', boardStyle: 'Boards' },
  plain: { gemSet: 'Jewels', boardStyle: 'Twilight' },
  names: {
    sweets: 'Sweets',
    fruit: 'Fruit',
    lanterns: 'Lanterns',
    glass: 'Stained glass',
    felt: 'Cushions',
    shells: 'Seashells',
    neon: 'Neon',
    walnut: 'Walnut',
    forest: 'Forest',
    lagoon: 'Lagoon',
    ice: 'Ice',
    night: 'Night sky',
    lava: 'Lava',
    gold: 'Gold',
  },
  about: {
    sweets: 'Swirled, shiny and not for eating.',
    fruit: 'Picked this morning.',
    lanterns: 'Paper, with a candle inside.',
    glass: 'Seven little windows, with the sun behind.',
    felt: 'Soft, stitched and buttoned.',
    shells: 'Fresh from the tide.',
    neon: 'The city after dark.',
    walnut: 'An old games table, with brass corners.',
    forest: 'Ferns, ivy and a firefly or two.',
    lagoon: 'Sunlight in deep water.',
    ice: 'A frozen lake at dusk.',
    night: 'The Milky Way on a clear night.',
    lava: 'Don’t step on the cracks!',
    gold: 'Velvet and gold, fit for the Crown.',
    gemSet: 'The gems that you started with.',
    boardStyle: 'The board that you started with.',
  },
  needs: {
    stars: (count: number): string => format.plural(count, { one: '# star', other: '# stars' }),
    puzzles: (count: number): string =>
      format.plural(count, { one: 'Solve a puzzle', other: 'Solve # puzzles' }),
    duels: (count: number): string =>
      format.plural(count, { one: 'Beat a duel bot', other: 'Beat # duel bots' }),
    medals: (count: number, medal: string): string =>
      format.plural(count, { one: `${medal} in any game`, other: `${medal} in # games` }),
  },
  left: {
    stars: (count: number): string =>
      format.plural(count, { one: '# more star', other: '# more stars' }),
    puzzles: (count: number): string =>
      format.plural(count, { one: '# more puzzle', other: '# more puzzles' }),
    duels: (count: number): string =>
      format.plural(count, { one: 'Beat # more bot', other: 'Beat # more bots' }),
    medals: (count: number, medal: string): string =>
      format.plural(count, { one: `${medal} in # more game`, other: `${medal} in # more games` }),
  },
  how: {
    stars: 'Each level of the Journey gives up to three stars.',
    puzzles: 'New puzzles count when you solve them on the first try. Rush doesn’t count.',
    duels: 'Each bot counts once, with help or without.',
    medals:
      'Blitz, Gem Match, Collapse and Classic each count once, if played without help or with Gentle.',
  },
  ways: {
    stars: 'Go to the Journey',
    puzzles: 'Solve puzzles',
    duels: 'Play a duel',
    medals: (mode: string): string => `Play ${mode}`,
  },
  next: (name: string): string => `Next: ${name}`,
  allEarned: 'You have them all!',
  earned: {
    gemSet: (name: string): string => `New gems: ${name}!`,
    boardStyle: (name: string): string => `New board: ${name}!`,
  },
  earnedMany: (count: number): string => `You’ve earned ${format.number(count)} new rewards!`,
  use: 'Use it',
  seeThem: 'See them',
  nowUsing: (name: string): string => `Now playing with ${name}`,
  inUse: 'In use',
  isNew: 'New',
  newCount: (count: number): string => `${format.number(count)} new`,
  locked: 'Locked',
  preview: 'Preview',
  count: (earned: number, all: number): string =>
    `${format.number(earned)} of ${format.number(all)} earned`,
  soFar: (won: number, all: number): string => `${format.number(won)} of ${format.number(all)}`,
  highContrast: 'While high contrast is on, your board stays plain.',
}
