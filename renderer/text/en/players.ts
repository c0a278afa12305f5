import { format } from './format.ts'

export const players = {
  add: 'New player',
  edit: 'Edit',
  editTitle: 'Edit player',
  renameHelp: 'A new name keeps every game, star and rating.',
  isHere: (name: string): string => `${name} plays here already. OK chooses them.`,
  taken: (name: string): string =>
    `${name} has that name. To make the two one player, choose Merge.`,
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
    'In games, hints come by themselves, levels have more moves, and ratings and accuracy are hidden. Games earn stars, but set no records.',
  merge: 'Merge',
  mergeTitle: (name: string): string => `Merge ${name} into another player?`,
  mergeInto: 'Into',
  mergeHelp: (name: string, into: string): string =>
    `Every game, star, puzzle and level of ${name} goes to ${into}, and ${name} leaves the list. Only the Undo that follows takes it back.`,
  merged: (name: string, into: string): string => `${name} is now part of ${into}.`,
  remove: 'Remove',
  removeTitle: (name: string): string => `Remove ${name}?`,
  removeHelp:
    'Their games, stars, puzzles and levels go with them. Settings, Deleted games puts them all back.',
  removed: (name: string): string => `${name} has been removed.`,
  withAll: (name: string, games: string): string => `${name}, with ${games} and all else of theirs`,
  wasPutBack: 'The player is back.',
  deleteTheirs: (name: string): string => `Delete this game of ${name}’s?`,
  unfinished: 'Unfinished games',
  spoilsUnfinished:
    'You have an unfinished game on this board. If you see the board now, that game will be assisted.',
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
