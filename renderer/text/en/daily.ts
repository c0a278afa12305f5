import { format } from './format.ts'

export const daily = {
  rule: 'The same for everyone. Your first try counts, except in the level.',
  lateRule: 'You can still play a past day’s games, but not for the streak.',
  backToToday: 'Back to today',
  play: 'Play',
  tryAgain: 'Try again',
  tryAgainHelp: 'A later try is assisted, and does not change the day’s result.',
  notPlayed: 'Not played',
  unfinished: 'Unfinished',
  late: 'Played late',
  laterBest: (score: number): string => `Best other try: ${format.number(score)}`,
  currentStreak: 'Current streak',
  longestStreak: 'Longest streak',
  days: (count: number): string => format.plural(count, { one: '# day', other: '# days' }),
  startStreak: 'Play any of today’s games to start a streak.',
  keepStreak: 'Play any of today’s games to keep it going.',
  streakSafe: 'Your streak is safe. New games at midnight.',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  spoilsTry: 'You have seen the day’s board, so another try at it will be assisted.',
  assistQuestion: 'Use help in the daily?',
  assistHelp:
    'This is the try that counts for the day. With help it is marked assisted, and sets no record.',
  todaysBoard: 'This is today’s daily deal',
  todaysBoardHelp: 'If you see its board now, your own try at the daily will be assisted.',
}
