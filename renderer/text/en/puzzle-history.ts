import { format } from './format.ts'

export const puzzleHistory = {
  title: 'Past puzzles',
  show: 'Show',
  lists: { all: 'All', failed: 'Failed', favourites: 'Favourites' },
  series: { all: 'Past puzzles', failed: 'Second chance', favourites: 'Favourites' },
  play: { failed: 'Play the failed ones', favourites: 'Play my favourites' },
  empty: {
    all: 'The puzzles you play will gather here.',
    failed: 'No failed puzzles to go back to.',
    favourites: 'Like a puzzle? Give it a heart, and it waits for you here.',
  },
  results: {
    solved: 'Solved',
    mended: 'Solved later',
    missed: 'Failed',
    played: 'Played',
    unfinished: 'Still to do',
  },
  today: 'Today',
  newer: 'Newer puzzles',
  older: 'Older puzzles',
  favourite: 'Favourite',
  toCome: (count: number): string =>
    count > 0 ? `${format.number(count)} more after this one` : 'This is the last one',
  toMend: 'Solve it with no help or wrong move, and it leaves your failed list.',
  mended: 'It’s off your failed list!',
  steps: {
    back: 'Step back',
    on: 'Step on',
    start: 'The start',
    move: (played: number, all: number): string =>
      `${format.number(played)} of ${format.number(all)} played`,
  },
  mix: {
    title: 'My mix',
    help: 'Press a theme to start, or tick a few and mix them.',
    tick: (theme: string): string => `Mix in ${theme}`,
    play: (count: number): string =>
      format.plural(count, { one: 'Practise # theme', other: 'Mix # themes' }),
    clear: 'Untick all',
  },
}
