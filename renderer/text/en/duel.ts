import { format } from './format.ts'

export const duel = {
  swapsEach: (count: number): string =>
    format.plural(count, { one: '# swap each', other: '# swaps each' }),
  turn: 'Turn',
  yourTurn: 'Your turn',
  turnOf: (name: string): string => `${name}’s turn`,
  swapOf: (swap: number, of: number): string => `Swap ${swap} of ${of}`,
  oneSwap: 'One swap',
  lastSwap: 'Last swap',
  swapsLeft: (count: number): string =>
    format.plural(count, { one: '# swap left', other: '# swaps left' }),
  scoreOf: (name: string): string => `${name}’s score`,
  winCount: (count: number): string => format.plural(count, { one: '# win', other: '# wins' }),
  headStart: (count: number): string => `Head start ${format.number(count)}`,
  level: 'Tied',
  youLead: (count: number): string => `You lead by ${format.number(count)}`,
  leads: (name: string, count: number): string => `${name} leads by ${format.number(count)}`,
  lastTurn: (name: string): string => `What ${name} played`,
  rated: 'Rated',
  unrated: 'Unrated',
  takeBack: 'Take back',
  unrateQuestion: 'Make this duel unrated?',
  unrateHelp: 'With help, your rating won’t change. A win still unlocks the next bot.',
  giveUp: 'Give up',
  giveUpQuestion: 'Give up?',
  giveUpHelp: (name: string): string => `You lose this duel, and ${name} wins.`,
  givingUpIsRated: 'It counts towards your rating.',
  whoGivesUp: 'Who gives up?',
  whoeverGivesUp: 'Whoever gives up loses this duel.',
  givesUp: (name: string): string => `${name} gives up`,
  stuck: (name: string): string => `${name} could not think of a swap. Resume to try again.`,
  practiceOver: 'That was just practice.',

  // For screen readers.
  swaps: (name: string, from: string, to: string): string => `${name} swaps ${from} with ${to}.`,
  scores: (name: string, count: number): string => `${name} scores ${format.number(count)}.`,
  says: (name: string, line: string): string => `${name}: “${line}”`,
  takenBack: 'Taken back.',

  // The results.
  youWin: 'You win!',
  wins: (name: string): string => `${name} wins!`,
  drawn: 'A draw!',
  byPoints: (count: number): string =>
    format.plural(count, { one: 'by # point', other: 'by # points' }),
  replayTurningPoint: (story: string): string => `Show the turning point again. ${story}`,
  rating: 'Rating',
  aHeadStart: 'a head start',
  aTakeBack: 'take-back',
  runningScore: 'Duels won',
  opened: 'New rival!',
  play: (name: string): string => `Play ${name}`,
  rematch: 'Rematch',

  rules: {
    aim: (each: number): string => `You each get ${each} swaps. The higher score wins.`,
    turns:
      'A turn is two swaps, so the first can set up the second. The first and last turns have only one.',
    sight: (count: number): string =>
      `Each column shows its next ${count} gems. Only these fall in a chain.`,
    leave: 'Careful: your rival can take whatever you leave.',
    rated:
      'Playing a bot changes your rating, unless you use help. Giving up is a loss, but you can leave and come back.',
  },
}
