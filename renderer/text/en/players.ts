import { format } from './format.ts'

export const players = {
  add: 'New player',
  yourName: 'What’s your name?',
  joins: (name: string): string => `${name} plays here already. OK adds your games to theirs.`,
  edit: 'Edit',
  editTitle: 'Edit player',
  renameHelp: 'A new name keeps every game, star and rating.',
  isHere: (name: string): string => `${name} plays here already. OK chooses them.`,
  taken: (name: string): string =>
    `${name} has that name. If that’s the same person, choose Merge.`,
  gem: 'Gem',
  colour: 'Colour',
  colours: {
    rose: 'pink',
    peach: 'peach',
    lemon: 'yellow',
    mint: 'green',
    sky: 'blue',
    lilac: 'lilac',
  },
  gentle: 'Gentle',
  gentleHelp:
    'Hints pop up by themselves in games, levels give more moves, and ratings and accuracy are hidden. You earn stars, but no high scores.',
  merge: 'Merge',
  mergeTitle: (name: string): string => `Merge ${name} into another player?`,
  mergeInto: 'Into',
  mergeHelp: (name: string, into: string): string =>
    `Every game, star, puzzle and level of ${name} goes to ${into}, and ${name} leaves the list. You can only undo this straight away.`,
  merged: (name: string, into: string): string => `${name} is now part of ${into}.`,
  remove: 'Remove',
  removeTitle: (name: string): string => `Remove ${name}?`,
  removeHelp:
    'Their games, stars, puzzles and levels go with them. You can put them back from Deleted games, in Settings.',
  removed: (name: string): string => `${name} has been removed.`,
  withAll: (name: string, games: string): string => `${name}, with ${games} and all they saved`,
  wasPutBack: 'The player is back.',
  deleteTheirs: (name: string): string => `Delete this game of ${name}’s?`,
  unfinished: 'Unfinished games',
  spoilsUnfinished:
    'You have an unfinished game on this board. If you peek now, that game will be assisted.',
  giveUp: 'Give up',
  household: 'Everyone’s results',
  bests: 'Each player’s best',
  raceGame: (name: string, score: number): string => `Race ${name}’s ${format.number(score)}`,
  heldBy: (name: string): string => `by ${name}`,
  newOwnBest: 'Your best yet!',
  lastTry: {
    name: 'your last try',
    won: 'You beat your last try!',
    lost: 'You lost to your last try.',
    scored: (score: number): string => `It scored ${format.number(score)}.`,
  },
}
