import { format } from './format.ts'

export const daily = {
  rule: 'Everyone gets the same deals, and your first try counts.',
  lateRule: 'You can still play a past day’s deals, but not for the streak.',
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
  startStreak: 'Play any of today’s deals to start a streak.',
  keepStreak: 'Play any of today’s deals to keep it going.',
  streakSafe: 'Your streak is safe. New deals at midnight.',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
}
