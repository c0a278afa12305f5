import { format } from './format.ts'

export const history = {
  allModes: 'All',
  levels: 'Levels',
  today: 'Today',
  yesterday: 'Yesterday',
  empty: 'No games yet. Finish one, and you can watch or review it here.',
  boardFile: 'Board from a file',
  accuracy: (percent: number): string => `${format.percent(percent)} accuracy`,
  reviewGame: (score: number): string => `Review the game that scored ${format.number(score)}`,
  deleteGame: (score: number): string => `Delete the game that scored ${format.number(score)}`,
  month: 'Go to month',
  newer: 'Newer games',
  older: 'Older games',
  range: (first: number, last: number, total: number): string =>
    `${format.number(first)}–${format.number(last)} of ${format.number(total)}`,
}
