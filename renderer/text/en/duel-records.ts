import { format } from './format.ts'

export const duelRecords = {
  result: {
    won: (a: string, b: string): string => `${a} beat ${b}`,
    drawn: (a: string, b: string): string => `${a} drew with ${b}`,
    lost: (a: string, b: string): string => `${a} lost to ${b}`,
    open: (a: string, b: string): string => `${a} against ${b}`,
  },
  gaveUp: (name: string): string => `${name} gave up`,
  headStart: (name: string, points: number): string =>
    `${name} started ${format.number(points)} ahead`,
  watch: (duel: string): string => `Watch: ${duel}`,
  review: (duel: string): string => `Review: ${duel}`,
  delete: (duel: string): string => `Delete: ${duel}`,
  deleteForBoth: (a: string, b: string): string => `Delete this duel for both ${a} and ${b}?`,
  keptTitle: 'This duel stays',
  keptHelp:
    'Your ladder and rating are built on your duels with bots, so you can’t delete just one. To start again, choose Reset records in Settings.',
  resetLadder: 'The duel’s ladder and rating start again too.',
  sharedStay: 'Duels with another player stay: they are that player’s too.',
  won: 'Won',
  drawn: 'Drawn',
  lost: 'Lost',
  beaten: 'Bots beaten',
  rating: 'Rating',
  opponent: 'Against',
  noRating: 'Play a bot with no help, and your rating starts here.',
}
