import { type Board, boardFromRows } from 'gemfall-core/internal/board'
import type { AchievementId } from 'gemfall-core/internal/progress'
import { plannedBoard } from 'gemfall-core/internal/rules'

const picture = (...rows: string[]): Board => boardFromRows(rows)

function layout(...rows: string[]): Board {
  const size = { cols: rows[0]?.split(' ').length ?? 0, rows: rows.length }
  return plannedBoard({ rows }, size) ?? picture('.')
}

export const PICTURES: Record<AchievementId, Board> = {
  line: picture('2+'),
  bomb: picture('1!'),
  wild: picture('*'),
  chain5: picture('. . 5', '. 5 2', '5 2 3'),
  chain10: picture('. . . 1', '. . 1 6', '. 1 6 4', '1 6 4 3'),
  wave: picture('. 2 2 .', '2 2 . .', '2 2 2 .', '2 2 2 2'),
  'line+line': picture('2+ .', '. 3+'),
  'line+bomb': picture('4+ .', '. 5!'),
  'bomb+bomb': picture('1! .', '. 6!'),
  'line+wild': picture('3+ .', '. *'),
  'bomb+wild': picture('2! .', '. *'),
  'wild+wild': picture('* .', '. *'),
  group20: picture('. 3 .', '3 3 .', '3 3 3'),
  group40: picture('. 4 4 .', '4 4 4 .', '4 4 4 4', '4 4 4 4'),
  emptyBoard: picture('. . .', '. . .', '7 7 .'),
  stage5: picture('. . 7', '. 7 2'),
  stage10: picture('. . 7', '. 7 5', '7 5 2'),
  stage15: picture('. . . *', '. . 7 7', '. 7 5 5', '7 5 2 2'),
  accuracy75: picture('. 2 .', '2 7 2', '. 2 .'),
  accuracy90: picture('2'),
  par: picture('3 1 1', '3 1 .', '3 . .'),
  daily: picture('6'),
  streak3: picture('. . 6', '. 6 .', '6 . .'),
  streak7: picture('1 6 4', '3 2 5', '7 . .'),
  bronze: picture('. . .', '. 6 .', '6 6 6'),
  silver: picture('. 7 .', '. 7 .', '7 7 7'),
  gold: picture('4 4 4', '. 4 .', '4 4 4'),
  diamond: picture('2 2 2', '2 * 2', '. 2 .'),
  puzzle: picture('. 5 .', '5 1 5'),
  puzzles100: picture('5 . 1 .', '1 5 3 1', '3 1 5 3', '5 3 1 5'),
  puzzleRun: picture('. . . 3', '3 . 3 .', '. 3 . .'),
  rating1500: picture('. . *', '. 5 5', '5 5 5'),
  rush10: picture('. . 4', '4 4+ 4', '4 . .'),
  miss: picture('1 1 .', '. . 1', '1 1 .'),
  level: layout('3f'),
  threeStars: layout('- 4f -', '4f - 4f'),
  region: layout('2f r', 'm 1c'),
  crown: layout('v'),
  everyStar: layout('* - *', '- v -', '* - *'),
  duelWin: picture('6 .', '6 2'),
  duelPerson: picture('1 . 2', '1 5 2'),
  duelClose: picture('4 . .', '4 . 1', '4 . 1'),
  duelComeback: picture('. . . 3+', '1 . . 3', '. 1 3 .'),
  duelHalf: picture('7 . 7', '7 4 7', '7 . 7', '7 4 7'),
  duelTop: picture('5! . 5!', '5 * 5', '. 5 .'),
}
