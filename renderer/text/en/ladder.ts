import { format } from './format.ts'

export const ladder = {
  title: 'The ladder',
  twoPlayers: 'Two players',
  learn: 'Learn how',
  chooseForDeal: 'Choose your rival for this board.',
  seen: 'You’ve seen it before, so it’s unrated.',
  playDeal: 'Play this board',
  notPlayed: 'Not played yet',
  beaten: 'Beaten.',
  allBeaten: 'All eight beaten!',
  locked: (name: string): string => `Beat ${name} first`,
  against: (name: string): string => `Against ${name},`,
  won: (count: number): string => `Won ${format.number(count)}`,
  drawn: (count: number): string => `Drawn ${format.number(count)}`,
  lost: (count: number): string => `Lost ${format.number(count)}`,
  wins: 'Wins',
  opens: 'Who starts',
  headStart: 'Head start',
  nobody: 'Nobody',
  points: 'Points to start with',
  suggested: (name: string, count: number): string =>
    `Suggested: ${format.number(count)} for ${name}`,
  whoIsOther: 'Who is the other player?',
  thatIsYou: 'That is you. A duel needs someone else.',
  fitted: 'The bots’ ratings come from their games against each other.',
  chartSummary: (count: number, first: string, last: string): string =>
    `From ${first} to ${last} in ${format.plural(count, { one: '# duel', other: '# duels' })}.`,
  waits: 'A duel is waiting',
  inTheWay: 'To play this board, you must give it up.',
  wentOn: 'This duel was continued somewhere else.',
  onThisBoard: 'You have a rated duel on this board. Finish it first.',
}
