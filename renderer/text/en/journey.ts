import type { Colour, Special } from 'gemfall-core/internal/board'
import { board } from './common.ts'
import { format } from './format.ts'

const moveCount = (moves: number): string =>
  format.plural(moves, { one: '# move', other: '# moves' })

export const journey = {
  title: 'Journey',
  map: 'Map',
  level: (number?: number): string => (number ? `Level ${format.number(number)}` : 'Level'),
  regions: {
    hole: 'The Hollows',
    frost: 'The Ice Fields',
    rock: 'Cinder Peak',
    relic: 'The Lost Temple',
    cage: 'The Night Vault',
    moss: 'The Old Grove',
  },
  region: 'Region',
  stars: (count: number, most: number): string =>
    `${format.number(count)} of ${format.number(most)} stars`,
  locked: 'locked',
  lockedHelp: 'You can have three levels on the go. Win one to unlock the next.',
  unfinished: 'unfinished',
  play: 'Play',
  playLevel: (level: string): string => `Play: ${level}`,
  continueLevel: (level: string): string => `Continue: ${level}`,
  best: (score: number): string => `Your best: ${format.number(score)}`,
  starScores: (second: number, third: number): string =>
    `Win for one star. Score ${format.number(second)} for two, or ${format.number(third)} for three.`,
  starSpares: (second: number, third: number): string =>
    `Win for one star. Do it with ${moveCount(second)} to spare for two, or ${format.number(third)} for three.`,
  toSpare: (moves: number): string => `${format.number(moves)} to spare`,
  crown: 'The Crown',
  crownAhead: (levels: number): string =>
    format.plural(levels, { one: '# level to the Crown', other: '# levels to the Crown' }),
  crowned: 'The Crown is yours!',
  crownedHelp: (stars: number): string =>
    stars === 0
      ? 'All sixty are won, with every star.'
      : `All sixty are won. ${format.plural(stars, { one: '# star is', other: '# stars are' })} still out there.`,

  names: { hole: 'hole', frost: 'frost', rock: 'rock', relic: 'relic', cage: 'cage', moss: 'moss' },
  teach: {
    hole: 'Gems fall straight past a hole. You can’t match across it.',
    frost: 'Frost lies under the gems. Clear a gem on it to melt one layer.',
    rock: 'Rock won’t swap. Match next to it, or blast it, to break it. Striped rock takes two hits.',
    relic: 'Clear the gems under each relic to bring it down to the bottom.',
    cage: 'A caged gem cannot move. Match it where it is, or blast it, to open the cage.',
    moss: 'Match next to moss, or blast it. If a move clears no moss, it grows!',
  },
  fixed: 'That one won’t move.',
  broke: (things: readonly string[]): string => `Hit: ${format.list(things)}.`,
  grew: (cell: string): string => `Moss grew over ${cell}.`,
  ending: (moves: number): string =>
    `Meet the goals in ${moveCount(moves)}. Each move left over becomes a line gem and goes off.`,

  goals: 'Goals',
  goal: {
    collect: (colour: Colour): string => `Collect ${board.colours[colour]} gems`,
    make: (special: Special): string => `Make ${board.specials[special]} gems`,
    fire: (special: Special): string => `Set off ${board.specials[special]} gems`,
    pair: 'Swap two specials together',
    score: 'Score points',
    combo: 'Reach a combo',
    clear: 'Empty the board',
    frost: 'Clear the frost',
    rock: 'Break the rock',
    relic: 'Bring down the relics',
    cage: 'Open the cages',
    moss: 'Clear the moss',
  },
  toGo: (goal: string, left: number): string =>
    left > 0 ? `${goal}: ${format.number(left)} to go.` : `${goal}: done.`,

  endHelp: 'You won’t win the level.',
  deleteHelp: 'You lose any stars that only this game won.',
  met: 'Goals met!',
  won: 'Level won!',
  outOfMoves: 'Out of moves',
  stuck: 'Nothing left to swap',
  stopped: 'Not this time',
  notWon: 'Not won',
  left: 'What was left',
  spare: (moves: number): string =>
    moves === 0 ? 'On the very last move!' : `With ${moveCount(moves)} to spare.`,
  nextStar: (points: number): string => `${format.number(points)} more for the next star.`,
  sooner: (moves: number): string => `Win ${moveCount(moves)} sooner for the next star.`,
  notOpen: (number: number): string =>
    `Level ${format.number(number)} is not open to you yet, so this game earns no stars on the map.`,
  assisted: 'Assisted, but you still get the stars.',
  newRegion: (region: string): string => `Ahead: ${region}`,
  nextLevel: 'Next level',
}
