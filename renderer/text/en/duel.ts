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
  level: 'All square',
  youLead: (count: number): string => `You lead by ${format.number(count)}`,
  leads: (name: string, count: number): string => `${name} leads by ${format.number(count)}`,
  lastTurn: (name: string): string => `What ${name} played`,
  rated: 'Rated',
  unrated: 'Unrated',
  takeBack: 'Take back',
  unrateQuestion: 'Make this duel unrated?',
  unrateHelp: 'With help, your rating stays as it is. A win still opens the next bot.',
  giveUp: 'Give up',
  giveUpQuestion: 'Give up?',
  giveUpHelp: (name: string): string => `You lose this duel, and ${name} wins.`,
  givingUpIsRated: 'It counts in your rating.',
  whoGivesUp: 'Who gives up?',
  whoeverGivesUp: 'Whoever gives up loses this duel.',
  givesUp: (name: string): string => `${name} gives up`,
  stuck: (name: string): string => `${name} could not think of a swap. Resume to try again.`,
  practiceOver: 'Practice counts in nothing.',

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
  opened: 'New opponent!',
  play: (name: string): string => `Play ${name}`,
  rematch: 'Rematch',

  rules: {
    aim: (each: number): string => `Each side has ${each} swaps. The higher score wins.`,
    turns:
      'A turn is two swaps, so the first can set up the second. The first turn and the last are one swap.',
    sight: (count: number): string =>
      `Each column shows its next ${count} gems. Only these fall in a chain.`,
    leave: 'What you leave on the board is the other side’s to take.',
    rated:
      'A duel with a bot moves your rating, unless you have help. Giving up loses. A duel that you leave waits for you.',
  },
}
