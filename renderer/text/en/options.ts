import { format } from './format.ts'

export const options = {
  amounts: {
    cols: 'Columns',
    rows: 'Rows',
    colours: 'Colours',
    seconds: 'Seconds',
    moves: 'Moves',
  },
  limit: 'What ends the game',
  limits: { seconds: 'Clock', moves: 'Move limit' },
  switches: {
    specials: 'Special gems',
    closeColumns: 'Close empty columns',
    clearable: 'Clearable board',
  },
  off: { specials: 'no specials', closeColumns: 'gaps stay', clearable: 'any board' },
  untimed: 'Untimed',
  presets: 'Presets',
  colourCount: (count: number): string =>
    format.plural(count, { one: '# colour', other: '# colours' }),
  moveCount: (count: number): string => format.plural(count, { one: '# move', other: '# moves' }),
  range: (min: number, max: number): string =>
    `Use a whole number from ${format.number(min)} to ${format.number(max)}.`,
  ownTable: 'Each set of options has its own high scores.',
  reset: 'Reset',
  play: 'Play',
}
