import { format } from './format.ts'

const games = (count: number): string => format.plural(count, { one: '# game', other: '# games' })

export const statistics = {
  player: 'Player',
  everyone: 'Everyone',
  empty: 'Nothing here yet. Play this game to see how you’re doing.',
  games: 'Games',
  gameCount: games,
  assistedCount: (count: number): string => `${format.number(count)} assisted`,
  average: 'Average',
  recentAverage: (count: number, average: number): string =>
    `Last ${format.number(count)}: ${format.number(average)}`,
  specialsMade: 'Specials made',
  boardsCleared: 'Boards cleared',
  shareOfPar: (percent: number): string => `${format.percent(percent)} of par on average`,
  scoreChart: 'Scores over time',
  accuracyChart: 'Accuracy over time',
  trend: 'Trend',
  /** For screen readers. The four values come formatted. */
  chartSummary: (count: number, low: string, high: string, from: string, to: string): string =>
    `${games(count)}, between ${low} and ${high}. The trend goes from ${from} to ${to}.`,
  noAccuracy: 'Accuracy shows here once a game has been reviewed.',
  analysing: (left: number): string => `Reviewing ${games(left)}…`,
  achievements: 'Achievements',
  achievementsHelp:
    'You earn these when a game ends. Assisted games earn only the daily, journey and some duel ones. Boards and levels from files earn none.',
  earnedCount: (earned: number, total: number): string =>
    `${format.number(earned)} of ${format.number(total)}`,
  locked: 'Locked',
  earnedOn: (date: string): string => `Earned ${date}`,
  newAchievements: (count: number): string =>
    format.plural(count, { one: 'New achievement', other: 'New achievements' }),
}

export const achievements = {
  line: { title: 'Four in a row', how: 'Match four in a row to make a line gem.' },
  bomb: {
    title: 'Corner piece',
    how: 'Match gems in an L or a T to make a bomb.',
  },
  wild: { title: 'High five', how: 'Match five in a row to make a wild.' },
  'line+line': { title: 'Crossroads', how: 'Swap two lines to clear a row and a column.' },
  'line+bomb': {
    title: 'Broad strokes',
    how: 'Swap a line with a bomb to clear three rows and three columns.',
  },
  'line+wild': {
    title: 'Light show',
    how: 'Swap a line with a wild: every gem of its colour goes off as a line.',
  },
  'bomb+bomb': { title: 'Crater', how: 'Swap two bombs to clear a 5×5 square.' },
  'bomb+wild': {
    title: 'Fireworks',
    how: 'Swap a bomb with a wild: every gem of its colour goes off as a bomb.',
  },
  'wild+wild': { title: 'Supernova', how: 'Swap two wilds to clear the whole board.' },
  chain5: {
    title: 'Chain reaction',
    how: 'Reach a ×5 combo. Matches low on the board set more gems falling.',
  },
  chain10: {
    title: 'Avalanche',
    how: 'Reach a ×10 combo. Swap while gems still fall, and the chain goes on.',
  },
  wave: {
    title: 'Tidal wave',
    how: 'Clear 30 gems at once. A blast sets off any specials it hits.',
  },
  group20: { title: 'Gatherer', how: 'Pick a group of 20 in Collapse. That’s 324 points!' },
  group40: {
    title: 'Mother lode',
    how: 'Pick a group of 40 in Collapse. Save one colour, and clear the rest around it.',
  },
  emptyBoard: {
    title: 'Clean sweep',
    how: 'Empty a Collapse board of 64 tiles or more, for 1,000 extra points.',
  },
  par: {
    title: 'On par',
    how: 'Reach par, the computer’s score, on a Collapse board of 64 tiles or more.',
  },
  stage5: { title: 'Second wind', how: 'Reach stage 5 of Classic.' },
  stage10: { title: 'Long haul', how: 'Reach stage 10 of Classic.' },
  stage15: { title: 'Last one standing', how: 'Reach stage 15 of Classic.' },
  accuracy75: {
    title: 'Keen eye',
    how: 'Reach 75% accuracy in a game of 20 moves or more. Review shows what you missed.',
  },
  accuracy90: { title: 'Master cutter', how: 'Reach 90% accuracy in a game of 20 moves or more.' },
  daily: { title: 'Gem of the day', how: 'Play a daily board, puzzle or level on its day.' },
  streak3: { title: 'Hat trick', how: 'Play a daily board, puzzle or level three days in a row.' },
  streak7: { title: 'Full week', how: 'Play a daily board, puzzle or level seven days in a row.' },
  bronze: { title: 'On the podium', how: 'Earn a bronze medal or better, with no help.' },
  silver: { title: 'Silver lining', how: 'Earn a silver medal or better, with no help.' },
  gold: { title: 'Gold standard', how: 'Earn a gold medal or better, with no help.' },
  diamond: { title: 'Flawless', how: 'Earn a diamond medal, with no help.' },
  puzzle: { title: 'Eureka', how: 'Solve a rated puzzle on the first try.' },
  puzzles100: { title: 'Century', how: 'Solve 100 rated puzzles on the first try.' },
  puzzleRun: { title: 'Clear head', how: 'Solve ten rated puzzles in a row on the first try.' },
  rating1500: {
    title: 'Deep thinker',
    how: 'Reach a puzzle rating of 1,500, with no question mark.',
  },
  rush10: { title: 'Quick wit', how: 'Solve ten puzzles in one Rush.' },
  miss: { title: 'Lesson learned', how: 'Solve one of your own misses on the first try.' },
  level: { title: 'First steps', how: 'Win a level of the journey.' },
  threeStars: { title: 'Rising star', how: 'Win three stars on a level of the journey.' },
  region: { title: 'Wayfarer', how: 'Win all ten levels of a region.' },
  crown: { title: 'Crowned', how: 'Win all sixty levels.' },
  everyStar: { title: 'Constellation', how: 'Win every star of the journey.' },
  duelWin: { title: 'First victory', how: 'Win a duel.' },
  duelPerson: { title: 'Good company', how: 'Play a duel to its end with another person.' },
  duelClose: { title: 'By a whisker', how: 'Win a duel by 50 points or fewer, with no help.' },
  duelComeback: { title: 'Comeback', how: 'Win a duel from 500 points behind, with no help.' },
  duelHalf: { title: 'Halfway up', how: 'Beat Cascade, the fourth bot of the ladder.' },
  duelTop: { title: 'Dragon tamer', how: 'Beat Obsidian, the top bot, with no help.' },
}
