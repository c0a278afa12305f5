import { format } from './format.ts'

export const medals = {
  title: 'Medals',
  medal: 'Medal',
  none: 'No medal',
  names: { bronze: 'Bronze', silver: 'Silver', gold: 'Gold', diamond: 'Diamond' },
  full: {
    bronze: 'Bronze medal',
    silver: 'Silver medal',
    gold: 'Gold medal',
    diamond: 'Diamond medal',
  },
  picture: {
    won: (medal: string): string => medal,
    hollow: (medal: string): string => `${medal}, assisted`,
    ahead: (medal: string): string => `${medal}, not yet won`,
  },
  target: (medal: string, score: number): string => `${medal} at ${format.number(score)}`,
  toGo: (points: number, medal: string): string => `${format.number(points)} to ${medal}`,
  allWon: 'Every medal reached',
  finding: 'The bots are playing…',
  passed: (medal: string): string => `${medal}!`,

  bot: 'Bot',
  aBot: (name: string): string => `${name} (bot)`,
  race: 'Race a bot',
  raceHelp: {
    fresh: 'A new board, played side by side. Your score counts as usual.',
    given: 'This board, played side by side.',
    seen: 'You’ve seen this board, so your game will be assisted.',
  },
  warmingUp: (name: string): string => `${name} is warming up…`,
  styles: {
    clock: {
      bronze: 'Any match, every two seconds',
      silver: 'The biggest match it sees, every two seconds',
      gold: 'Its best move, every two seconds',
      diamond: 'Its best move, every second',
    },
    moves: {
      bronze: 'Any match',
      silver: 'The biggest match it sees',
      gold: 'The biggest match, then its best move, in turn',
      diamond: 'Its best move, every time',
    },
    classic: {
      bronze: 'Any match',
      silver: 'The match nearest the top',
      gold: 'Near the top, but thinks hard when moves run low',
      diamond: 'Its best move, every time',
    },
    collapse: {
      bronze: 'The biggest group, every time',
      silver: 'Saves one colour for last',
      gold: 'Saves one colour, and keeps the best of 100 tries',
      diamond: 'Always scores par',
    },
  },
}
