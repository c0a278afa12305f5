import { format } from './format.ts'

const swaps = (count: number): string => format.plural(count, { one: 'one swap', other: '# swaps' })
const gems = (count: number): string => format.plural(count, { one: '# gem', other: '# gems' })
const SPECIAL = { line: 'a line gem', bomb: 'a bomb', wild: 'a wild' }

export const puzzles = {
  title: 'Puzzles',
  puzzle: 'Puzzle',
  yourRating: 'Your rating',
  ratingOf: (rating: string): string => `Rating ${rating}`,
  estimates:
    'A puzzle’s rating is the computer’s guess at how hard it is. It isn’t based on people’s play.',
  estimated: 'Estimate',
  provisional: 'The question mark goes when your rating has settled.',
  solvedCount: (solved: number, tried: number): string =>
    `${format.number(solved)} of ${format.number(tried)} on first try`,
  overTime: 'Rating over time',
  chartSummary: (tries: number, first: string, last: string): string =>
    `From ${first} to ${last} in ${format.plural(tries, { one: '# puzzle', other: '# puzzles' })}.`,
  noChart: 'Solve a puzzle to start your chart.',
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
    match: 'Every swap must match',
    free: 'Any direction, match or not',
    collapse: 'Groups of two or more',
  },
  advice: {
    duel: 'Only gems you can see fall. Each scores 10, then 20, 30… as a chain goes on.',
    clear: 'No new gems fall, and no specials are made. You can’t swap into a gap.',
    endgame: 'Gems fall, and empty columns close. No new gems come.',
    line: 'Four in a row make a line gem. No new gems fall.',
    bomb: 'Match an L, T or + to make a bomb. No new gems fall.',
    wild: 'Five in a row make a wild. No new gems fall.',
    pair: 'Swap two specials with each other. No new gems fall.',
    chain: 'One swap must start it all, with match falling into match. No new gems fall.',
  },
  stages: {
    asking: 'Your move',
    right: 'Right!',
    goOn: 'Keep going.',
    wrong: 'Not that one',
    takenBack: 'Have another go.',
    solved: 'Solved!',
    firstTry: 'On the first try!',
    withHelp: 'Not on the first try, but you got there.',
    shown: 'That was the solution',
    broken: 'The computer couldn’t check this puzzle.',
  },
  reasons: {
    atBest: 'There’s no way to solve it from there.',
    stranded: (colour: string, count: number): string =>
      count === 1
        ? `One ${colour} is left alone, with nothing to match.`
        : `Only two ${colour} gems are left: you need three.`,
    stuck: (count: number): string => `That leaves ${gems(count)}, and no move.`,
    noWay: (left: number): string => `From there, you can’t reach the goal in ${swaps(left)}.`,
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
  next: 'Next puzzle',
  again: 'Try again',
  atStake: 'Only the first try is rated. A wrong move, a hint or the solution fails it.',
  unrated: 'This one does not change your rating.',
  ratingNow: (rating: string, change: number): string =>
    `Your rating is ${rating} (${format.signed(change)}).`,
  shareTitle: 'Share this puzzle',
  shareHelp: 'A friend types this code into Open on the menu.',

  daily: 'Daily puzzle',
  dailyHelp: 'The same for everyone. It keeps your streak.',
  states: { passed: 'Solved first try', solved: 'Solved', shown: 'Solution seen' },
  solve: 'Solve it',
  look: 'Look again',

  duel: {
    you: 'You',
    rival: 'Rival',
    yourScore: 'Your score',
    rivalsScore: 'Your rival’s score',
    aim: 'Finish ahead. A draw won’t do.',
    inOrder: (names: string): string => `Swaps left, in order: ${names}`,
    need: (points: number): string => `You need ${format.number(points)} to win`,
    behind: (points: number): string => `You are ${format.number(points)} behind`,
    scores: (own: number, rivals: number): string =>
      `You have ${format.number(own)}, your rival ${format.number(rivals)}.`,
    swaps: (from: string, to: string): string => `Your rival swaps ${from} with ${to}.`,
    yourBest: (from: string, to: string): string => `Your best swap is then ${from} with ${to}.`,
    scored: (points: number): string => `Your rival scored ${format.number(points)}.`,
    loses: (own: number, rivals: number): string =>
      `You would lose, ${format.number(own)} to ${format.number(rivals)}.`,
    draws: (points: number): string => `That only draws, at ${format.number(points)} each.`,
    bestPlay: (swaps: string): string => `Best play from there: ${swaps}.`,
    rule: 'These are the last swaps of a duel: finish ahead, whatever your rival does. Only gems you can see fall.',
    play: 'Solve a duel',
    goOn: 'Go on with it',
    themesTitle: 'In a duel',
  },

  rush: {
    title: 'Rush',
    help: 'Three minutes, and the puzzles get harder. Three mistakes and you’re out.',
    start: 'Start Rush',
    solved: 'Solved',
    mistakes: (made: number, most: number): string =>
      `Mistakes: ${format.number(made)} of ${format.number(most)}`,
    end: 'End Rush',
    hidden: 'No peeking while the clock is stopped!',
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
    help: 'Great moves you missed come back as puzzles, until you get them on the first try.',
    none: 'None yet. Keep playing: they turn up in some games, but not all.',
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
    diagonal: { name: 'Diagonal', line: 'The swap you need is a diagonal one.' },
    line: { name: 'Line', line: 'Line up four.' },
    bomb: { name: 'Bomb', line: 'Match an L, T or +.' },
    wild: { name: 'Wild', line: 'Line up five.' },
    pair: { name: 'Two specials', line: 'Bring two specials together, and swap them.' },
    chain: { name: 'Chain', line: 'Set off match after match with one swap.' },
    order: { name: 'Move order', line: 'The right moves work only in the right order.' },
    duel: {
      name: 'Duel puzzles',
      line: 'The last swaps of a duel. Win, whatever your rival does.',
    },
    falls: { name: 'What falls', line: 'The next gems make the chain.' },
    blast: { name: 'Blast', line: 'Set off a special at the right time.' },
    setup: { name: 'Set-up', line: 'Your first swap builds your second.' },
    deny: { name: 'No presents', line: 'Give your rival no special to make or set off.' },
    spoil: { name: 'Leave little', line: 'Take less, so your rival gets far less.' },
    last: { name: 'Last word', line: 'Keep your best swap for the very end.' },
  },
}
