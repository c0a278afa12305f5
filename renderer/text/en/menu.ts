import { format } from './format.ts'

export const menu = {
  newGame: 'New game',
  continue: 'Continue',
  options: 'Options',
  best: (score: number): string => `Best ${format.number(score)}`,
  noBest: 'No score yet',
  daily: 'Daily',
  scores: 'High scores',
  history: 'History',
  statistics: 'Statistics',
  open: 'Open',
  settings: 'Settings',
  about: 'About',
  exit: 'Exit',
  whatNext: 'What next',
  streak: (days: string): string => `${days} in a row`,
  startStreak: 'Start a streak',
  keepStreak: (days: string): string => `${days} in a row: keep it going`,
  dailiesPlayed: (played: number, count: number): string => `${played} of ${count} played today`,
  nextMedal: (target: string): string => `Next: ${target}`,
  saved: (score: number): string => `Saved at ${format.number(score)}`,
  changePlayer: 'Change player',
  whoIsPlaying: 'Who is playing?',
  name: 'Name',
  nameHelp: 'It goes beside your scores, and stays on this computer. You can skip it.',
  nameTooLong: (limit: number): string =>
    `That is too long: ${format.number(limit)} characters at most.`,
  goodbye: (name: string): string => `Goodbye, ${name}!`,
  unfinished: 'You have an unfinished game',
  unfinishedHelp: (score: number): string =>
    `You have ${format.plural(score, { one: '# point', other: '# points' })}. A new game replaces it.`,
}
