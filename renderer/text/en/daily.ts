import { format } from './format.ts'

export const daily = {
  rule: 'The same for everyone. Your first try counts (in the level, your best).',
  lateRule: 'You can still play past days, but they won’t add to your streak.',
  backToToday: 'Back to today',
  play: 'Play',
  tryAgain: 'Try again',
  tryAgainHelp: 'Extra tries are assisted, and won’t change the day’s result.',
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
  spoilsTry: 'You’ve seen this board now, so another try will be assisted.',
  assistQuestion: 'Use help in the daily?',
  assistHelp:
    'This try is the one that counts. With help it’s marked assisted, and can’t be a high score.',
  todaysBoard: 'This is today’s daily board',
  todaysBoardHelp: 'If you peek now, your own try at the daily will be assisted.',
}
