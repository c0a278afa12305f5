import { format } from './format.ts'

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
  lockedHelp: 'Three unfinished levels are open at a time. Win one to open the next.',
  unfinished: 'unfinished',
  play: 'Play',
  playLevel: (level: string): string => `Play: ${level}`,
  continueLevel: (level: string): string => `Continue: ${level}`,
  best: (score: number): string => `Your best: ${format.number(score)}`,
  starScores: (second: number, third: number): string =>
    `A win gives one star, ${format.number(second)} points the second and ${format.number(third)} the third.`,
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
    hole: 'Gems fall straight past a hole, and a run cannot cross it.',
    frost: 'Frost lies under the gems. Clear a gem on it to take a layer off.',
    rock: 'Rock cannot be swapped. Break it by a run beside it or a blast. Banded rock takes two hits.',
    relic: 'Bring each relic down to the foot of its column, by clearing the gems under it.',
    cage: 'A caged gem cannot move. Match it where it is, or blast it, to open the cage.',
    moss: 'Clear moss by a run beside it or a blast. After a move that clears none, it grows.',
  },
  fixed: 'That cannot be moved.',
  broke: (things: readonly string[]): string => `Hit: ${format.list(things)}.`,
  grew: (cell: string): string => `Moss grew over ${cell}.`,
  ending: (moves: number): string =>
    `Meet the goals in ${format.plural(moves, { one: '# move', other: '# moves' })}. Each move left over becomes a line gem and goes off.`,

  goals: 'Goals',
  goal: {
    collect: (colour: string): string => `Collect ${colour} gems`,
    make: (special: string): string => `Make ${special} gems`,
    fire: (special: string): string => `Set off ${special} gems`,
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

  endHelp: 'The level is then lost.',
  deleteHelp: 'Stars that no other game has won go with it.',
  met: 'Goals met!',
  won: 'Level won!',
  outOfMoves: 'Out of moves',
  stuck: 'No move can be made',
  stopped: 'Not this time',
  notWon: 'Not won',
  left: 'What was left',
  reviewHelp: 'Review shows the moves that cost it.',
  spare: (moves: number): string =>
    moves === 0
      ? 'On the very last move!'
      : `With ${format.plural(moves, { one: '# move', other: '# moves' })} to spare.`,
  nextStar: (points: number): string => `${format.number(points)} more for the next star.`,
  notOpen: (number: number): string =>
    `Level ${format.number(number)} is not open to you yet, so this game earns no stars on the map.`,
  assisted: 'Assisted, and the stars are yours all the same.',
  newRegion: (region: string): string => `Ahead: ${region}`,
  nextLevel: 'Next level',
}
