import { format } from './format.ts'

const swaps = (count: number): string => format.plural(count, { one: 'one swap', other: '# swaps' })
const gems = (count: number): string => format.plural(count, { one: '# gem', other: '# gems' })
const SPECIAL = { line: 'a line gem', bomb: 'a bomb', wild: 'a wild' }

export const puzzles = {
  title: 'Puzzles',
  puzzle: 'Puzzle',
  yourRating: 'Your rating',
  ratingOf: (rating: string): string => `Rating ${rating}`,
  invitation: 'No clock, no luck',
  estimates:
    'Puzzle ratings are estimates: they come from a search of every move, not from people’s play.',
  estimated: 'Estimate',
  provisional: 'The question mark goes when your rating has settled.',
  solvedCount: (solved: number, tried: number): string =>
    `${format.number(solved)} of ${format.number(tried)} at first try`,
  overTime: 'Rating over time',
  chartSummary: (tries: number, first: string, last: string): string =>
    `From ${first} to ${last} in ${format.plural(tries, { one: '# puzzle', other: '# puzzles' })}.`,
  noChart: 'Solve a puzzle to begin your curve.',
  play: 'Solve puzzles',
  difficulty: 'Difficulty',
  difficulties: { easier: 'Easier', normal: 'Normal', harder: 'Harder' },
  allSeen: 'You have tried every puzzle of this kind.',

  goals: {
    win: 'Win the duel',
    clear: 'Empty the board',
    make: (special: 'line' | 'bomb' | 'wild', moves: number): string =>
      `Make ${SPECIAL[special]} in ${swaps(moves)}`,
    pair: (moves: number): string => `Set off a pair in ${swaps(moves)}`,
    chain: (waves: number, moves: number): string =>
      `Reach a chain of ${format.number(waves)} in ${swaps(moves)}`,
  },
  manners: {
    match: 'every swap must match',
    free: 'diagonals too, match or not',
    collapse: 'pick groups of two or more',
  },
  advice: {
    duel: 'Only the gems in sight fall. A gem pays 10, in a second wave 20, and so on.',
    clear: 'No new gems fall, and no specials are made. A swap needs two gems.',
    endgame: 'Gems fall, and empty columns close. No new gems come.',
    line: 'Four in a line make a line gem. No new gems fall.',
    bomb: 'Two runs that cross, in an L, T or +, make a bomb. No new gems fall.',
    wild: 'Five in a line make a wild. No new gems fall.',
    pair: 'Swap two specials with each other. No new gems fall.',
    chain: 'One swap must start all the waves, each falling into the next. No new gems fall.',
  },
  stages: {
    asking: 'Your move',
    right: 'Right!',
    goOn: 'Keep going.',
    wrong: 'Not that one',
    takenBack: 'The move is taken back.',
    solved: 'Solved!',
    firstTry: 'At the first try.',
    withHelp: 'Not at the first try, but you got there.',
    shown: 'That was the solution',
    broken: 'The engine could not search this puzzle.',
  },
  reasons: {
    atBest: 'Even the best play from there fails.',
    stranded: (colour: string, count: number): string =>
      count === 1
        ? `One ${colour} is stranded, the last of its colour.`
        : `Two ${colour} gems are stranded: a run needs three.`,
    stuck: (count: number): string => `That leaves ${gems(count)}, and no move.`,
    noWay: (left: number): string => `From there, the goal cannot be reached in ${swaps(left)}.`,
    notMade: {
      line: 'That was the last swap, and it made no line gem.',
      bomb: 'That was the last swap, and it made no bomb.',
      wild: 'That was the last swap, and it made no wild.',
    },
    shortChain: (waves: number, needed: number): string =>
      `That chain stopped at ${format.number(waves)}, and it must reach ${format.number(needed)}.`,
    notMet: 'That was the last swap, and it missed the goal.',
  },
  hints: {
    gem: (cell: string): string => `Move the gem on ${cell}.`,
    colour: (colour: string): string => `Pick a group of this colour: ${colour}.`,
    swap: (from: string, to: string): string => `Swap ${from} with ${to}.`,
    onto: (from: string, to: string): string => `Move ${from} onto ${to}.`,
    pick: (cell: string): string => `Pick the group at ${cell}.`,
  },
  showMove: 'Show the move',
  solution: 'Solution',
  next: 'Next',
  again: 'Try again',
  atStake: 'Only the first try is rated. A wrong move, a hint or the solution counts as a miss.',
  unrated: 'This one does not change your rating.',
  ratingNow: (rating: string, change: number): string =>
    `Your rating is ${rating} (${format.signed(change)}).`,
  shareTitle: 'Share this puzzle',
  shareHelp: 'A friend types this code into Open on the menu.',

  daily: 'Daily puzzle',
  dailyHelp: 'The same for everyone. It keeps your streak.',
  states: { passed: 'Solved at first try', solved: 'Solved', shown: 'Solution seen' },
  solve: 'Solve it',
  look: 'Look again',

  duel: {
    you: 'You',
    rival: 'Rival',
    yourScore: 'Your score',
    rivalsScore: 'The rival’s score',
    aim: 'Finish ahead. A draw is no win.',
    order: 'Swaps left',
    inOrder: (names: string): string => `Swaps left, in order: ${names}`,
    need: (points: number): string => `You need ${format.number(points)} to win`,
    behind: (points: number): string => `You are ${format.number(points)} behind`,
    scores: (own: number, rivals: number): string =>
      `You have ${format.number(own)}, the rival ${format.number(rivals)}.`,
    swaps: (from: string, to: string): string => `The rival swaps ${from} with ${to}.`,
    yourBest: (from: string, to: string): string => `Your best swap is then ${from} with ${to}.`,
    scored: (points: number): string => `The rival scored ${format.number(points)}.`,
    loses: (own: number, rivals: number): string =>
      `You would lose, ${format.number(own)} to ${format.number(rivals)}.`,
    draws: (points: number): string => `That only draws, at ${format.number(points)} each.`,
    bestPlay: (swaps: string): string => `Best play from there: ${swaps}.`,
    rule: 'These are the last swaps of a duel: finish ahead, whatever the rival does. Only the gems in sight fall.',
    play: 'Solve a duel',
    goOn: 'Go on with it',
    themesTitle: 'In a duel',
  },

  rush: {
    title: 'Rush',
    help: 'Three minutes of ever harder puzzles. Three mistakes and you are out.',
    start: 'Start Rush',
    solved: 'Solved',
    mistakes: (made: number, most: number): string =>
      `Mistakes: ${format.number(made)} of ${format.number(most)}`,
    end: 'End Rush',
    hidden: 'The board is hidden while the clock stands still.',
    out: 'Three mistakes',
    ended: 'Rush ended',
    result: (solved: number): string =>
      format.plural(solved, { one: '# puzzle solved', other: '# puzzles solved' }),
    record: 'Your best Rush yet!',
    lookBack: 'Choose one to try it again, with no clock.',
    kept: 'Your latest Rush stays listed under Best Rushes.',
    entry: (place: number, solved: boolean): string =>
      `Puzzle ${format.number(place)}: ${solved ? 'solved' : 'missed'}`,
    again: 'Rush again',
    table: 'Best Rushes',
    date: 'Date',
  },

  misses: {
    title: 'My misses',
    help: 'Clear misses in your own games come back as puzzles, until you solve them at first try.',
    none: 'None yet. Your games are searched for them, but not every game has one.',
    due: (count: number): string => format.plural(count, { one: '# waiting', other: '# waiting' }),
    play: 'Try my misses',
    returns: (date: string): string => `Returns ${date}`,
    ready: 'Waiting',
    mastered: 'Mastered',
    from: (mode: string, date: string, move: number): string =>
      `${mode}, ${date}, move ${format.number(move)}`,
    seeGame: 'See the game',
    dismiss: 'Dismiss this miss',
    dismissed: 'Miss dismissed.',
  },

  themesTitle: 'Practise a theme',
  strongest: 'Strongest',
  weakest: 'Weakest',
  noStrengths: 'After a few puzzles, your strongest and weakest themes show here.',
  untried: 'Not tried yet',
  themes: {
    cascade: { name: 'Cascade', line: 'Falling gems make the next match for you.' },
    double: { name: 'Double match', line: 'One swap matches two colours at once.' },
    quiet: { name: 'Quiet move', line: 'The first move clears little, or nothing.' },
    apart: { name: 'Split a pair', line: 'Leave two that touch: each is needed elsewhere.' },
    join: { name: 'Join a colour', line: 'Gather a scattered colour, and take it whole.' },
    column: { name: 'Close a column', line: 'Empty a column, so that its neighbours meet.' },
    diagonal: { name: 'Diagonal', line: 'The key swap goes across a corner.' },
    line: { name: 'Line', line: 'Line up four.' },
    bomb: { name: 'Bomb', line: 'Cross two runs in an L, T or +.' },
    wild: { name: 'Wild', line: 'Line up five.' },
    pair: { name: 'Two specials', line: 'Bring two specials together, and swap them.' },
    chain: { name: 'Chain', line: 'Set off wave after wave with one swap.' },
    order: { name: 'Move order', line: 'The right moves work only in the right order.' },
    duel: { name: 'Duel puzzles', line: 'The last swaps of a duel. Win, whatever the rival does.' },
    falls: { name: 'What falls', line: 'The gems to come make the chain.' },
    blast: { name: 'Blast', line: 'Set off a special at the right time.' },
    setup: { name: 'Set-up', line: 'Your first swap builds your second.' },
    deny: { name: 'Deny a special', line: 'Give the rival no special to make or set off.' },
    spoil: { name: 'Leave little', line: 'Take less, so that the rival gets far less.' },
    last: { name: 'Last word', line: 'Keep your best swap for the very end.' },
  },
}
