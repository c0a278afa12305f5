import type { Grade } from 'gemfall-core/internal/engine'
import { format } from './format.ts'
import { moments } from './moments.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# point', other: '# points' })

/** Whose move it was: a name, or `null` for the reader's own. */
export type Whose = string | null

export const whoseSwap = (name: Whose): string => (name ? `${name}’s swap` : 'Your swap')
const whoseMove = (name: Whose): string => (name ? `${name}’s move` : 'Your move')
const theirs = (name: Whose): string => (name ? `${name}’s` : 'yours')

const grades: Record<Grade, string> = {
  best: 'Best found',
  good: 'Good',
  'set-up': 'Set-up',
  weak: 'Weak',
  miss: 'Miss',
  hinted: 'Hinted',
}

export const review = {
  moments,
  yourMove: whoseMove(null),
  working: 'Looking through the game…',
  failed: 'This review couldn’t be finished.',
  noMoves: 'This game has no moves to review.',
  accuracy: 'Accuracy',
  pace: 'Moves a minute',
  waiting: 'Waiting',
  ofPar: 'Of par',
  moves: 'Moves',
  moveOf: (move: number, moves: number): string =>
    `Move ${format.number(move)} of ${format.number(moves)}`,
  move: (move: number): string => `Move ${format.number(move)}`,
  grades,
  /** Follows a number of moves, with which some languages make it agree. */
  counted: (grade: Grade, _count: number): string => grades[grade],
  /** Only where the search was complete. */
  proved: 'Best',
  nextOfGrade: 'Go to the next move like this',
  played: 'Played',
  showOnBoard: 'Show it on the board',
  swap: (from: string, to: string): string => `${from} with ${to}`,
  onto: (from: string, to: string): string => `${from} onto ${to}`,
  setUp: (first: string, second: string): string => `${first}, then ${second}`,
  pick: (cell: string, size: number): string =>
    `${format.plural(size, { one: '# tile', other: '# tiles' })} at ${cell}`,
  makes: (specials: readonly string[]): string => `Makes ${format.list(specials)}`,
  specials: { line: 'a line gem', bomb: 'a bomb', wild: 'a wild' },
  severalSpecials: { line: 'line gems', bomb: 'bombs', wild: 'wilds' },
  gameOf: (moves: number): string => `Watch all ${format.number(moves)} moves`,
  midChain: 'Mid-chain',
  worth: 'Worth',
  leadsTo: 'Leads to',
  noneBetter: 'The computer found nothing better.',
  noneExists: 'No move is better.',
  wasSetUp: 'It set up the next match.',
  beganSetUp: 'It began the best set-up found, but the second swap never came.',
  lost: (count: number): string => `${points(count)} missed`,
  misses: 'Biggest misses',
  noMisses: 'No misses! The computer couldn’t find a better move.',
  tryIt: 'Try it',
  hideAnswers: 'Hide answers',
  playFromHere: 'Play from here',
  watchFromHere: 'Watch from here',
  clearing: {
    cleared: 'The board was cleared.',
    'still-open': 'The board could still have been cleared.',
    never: 'The computer finds no way to clear this board.',
  },
  clearingLost: (move: number): string =>
    `After move ${format.number(move)} the computer finds no way to clear the board.`,
  aboutSwaps:
    'Worth is what a swap scores with the gems you can see, plus a bit for specials. Lucky new gems don’t count.',
  aboutClassic:
    'Worth is what a swap scores with the gems you can see, plus a bit for specials, minus the risk of running out of moves. Lucky new gems don’t count.',
  aboutPicks: '“Leads to” is the best final score the computer finds after a move.',
  inSight: (count: number): string => `${points(count)} in view`,
  upset: 'New gems get in its way',
  spends: (specials: readonly string[]): string => `Uses ${format.list(specials)}`,
  wasHinted: 'This move followed a hint, so it isn’t graded.',
  hintedLeftOut: 'Hinted moves do not count towards accuracy.',
  forfeited: (count: number): string => `Ending the game left ${points(count)} on the board.`,
  sights: { plain: 'Easy to spot', cascade: 'Hidden in a chain', ahead: 'Takes planning' },
  /** Each is said of the better move. `instead` is the same figure for the move played. */
  // oxlint-disable-next-line typescript/explicit-module-boundary-types -- its lines set the catalogue's type
  reasons: (by: Whose) => ({
    pair: (specials: readonly string[]): string => `It sets off ${format.list(specials)} together.`,
    makes: (specials: readonly string[]): string => `It makes ${format.list(specials)}.`,
    fires: (specials: readonly string[]): string => `It sets off ${format.list(specials)}.`,
    keeps: (specials: readonly string[]): string => `It keeps ${format.list(specials)} for later.`,
    'more-gems': (count: number, instead: number): string =>
      instead > 0
        ? `It takes ${format.number(count)} gems at once, not ${format.number(instead)}.`
        : `It takes ${format.number(count)} gems at once.`,
    cascade: (count: number): string => `It makes a chain of ${format.number(count)}.`,
    joins: (count: number): string => `It joins up a group of ${format.number(count)}.`,
    'saves-colour': (colour: string, count: number, instead: number): string =>
      `It saves ${colour} for a group of ${format.number(count)}, where ${theirs(by)} leads to ${format.number(instead)}.`,
    'larger-group': (colour: string, count: number, instead: number): string =>
      `It leads to a group of ${format.number(count)} in ${colour}, where ${theirs(by)} leads to ${format.number(instead)}.`,
    strands: (colour: string): string =>
      `${whoseMove(by)} leaves one ${colour} tile alone, so the board can’t be emptied.`,
    'richer-cascade': 'Its chain scores more.',
    'side-by-side': 'It leaves two specials side by side, ready to swap.',
    refill: 'It gives the new gems more chances to match.',
    'leaves-moves': (count: number, instead: number): string => {
      const left = format.plural(count, {
        one: 'It leaves # move in view',
        other: 'It leaves # moves in view',
      })
      return `${left}, where ${theirs(by)} left ${instead > 0 ? format.number(instead) : 'none'}.`
    },
    'ends-game': `${whoseMove(by)} ended the game.`,
    'no-match': `${whoseSwap(by)} matched nothing.`,
    spoils: `${whoseSwap(by)} cost the chain more points than it added.`,
    'adds-nothing': `${whoseSwap(by)} added no points to the chain.`,
    'pays-later': `${whoseSwap(by)} scored only later in the chain.`,
    blast: (from: string, to: string): string =>
      `Move ${from} onto ${to}: the blast is centred where that gem lands.`,
    special: (from: string, to: string): string =>
      `Move ${from} onto ${to}: the new special appears where that gem lands.`,
    'other-end': `${whoseSwap(by)} went the other way.`,
    slower: 'It takes fewer moves.',
    clears: 'It keeps a way to empty the board.',
    'lesser-groups': 'It gets more from the smaller groups.',
  }),
  habit: 'A tip for next time',
  habitCost: (count: number): string => `cost about ${points(count)}`,
  habitExample: 'Go to the move where it cost most',
  /** A tip's title and its `how`, as one sentence. */
  advice: (title: string, how: string): string =>
    `${title}: ${how.charAt(0).toLowerCase()}${how.slice(1)}`,
  /** The `how` of a level's tip, where one goal lost most. */
  forGoal: (goal: string): string => `Look first for swaps that help with “${goal}”.`,
  noHabit: {
    flawless: { title: 'Keep it up', how: 'The computer couldn’t find a better move.' },
    hinted: { title: 'Trust your eyes', how: 'Try a few moves without a hint.' },
  },
  habits: {
    pace: { title: 'Play faster', how: 'A good match now beats a great one later.' },
    chains: { title: 'Swap while gems fall', how: 'Match during a chain, and you get its combo.' },
    'make-specials': {
      title: 'Make more specials',
      how: 'Look for four, five, an L or a T before you take three.',
    },
    'use-specials': {
      title: 'Time your specials',
      how: 'Set one off when it takes many gems, and not before.',
    },
    pairs: {
      title: 'Pair your specials',
      how: 'Bring two together, and swap them with each other.',
    },
    cascades: {
      title: 'See what will fall',
      how: 'Look above your match, for gems that will land in a row.',
    },
    'larger-matches': {
      title: 'Take the larger match',
      how: 'Look over the whole board before you swap.',
    },
    'set-ups': {
      title: 'Prepare a match',
      how: 'One swap that matches nothing can set up a special.',
    },
    'wasted-swaps': {
      title: 'Make every swap count',
      how: 'Each should match, or prepare the next.',
    },
    'save-colour': {
      title: 'Save one colour',
      how: 'Leave the most common one until it’s one big group.',
    },
    'join-groups': {
      title: 'Join groups up',
      how: 'Take what lies between two groups of a colour first.',
    },
    'clear-board': {
      title: 'Plan the ending',
      how: 'Leave every tile a partner, since an empty board adds 1,000.',
    },
    goals: {
      title: 'Play for the goals',
      how: 'Pick swaps that help the goal with the most still to do.',
    },
    'keep-moves': {
      title: 'Keep some moves',
      how: 'Pick swaps that leave your other moves alone, or make new ones.',
    },
    'use-moves': { title: 'Use all your moves', how: 'A level can turn on its very last swap.' },
    finish: { title: 'Play to the end', how: 'What stays on the board scores nothing.' },
  },
  attempt: {
    title: (move: number): string => `Try move ${format.number(move)}`,
    prompt: 'Find a better move.',
    clockStopped: 'The clock is stopped.',
    midChain: 'A chain is under way, and goes on after your swap.',
    begun: 'No match yet. Now make the swap it sets up.',
    checking: 'Checking that move…',
    failed: 'That move couldn’t be checked.',
    right: 'Right!',
    best: 'That’s the best move the review found.',
    better: 'That’s even better than the review’s move!',
    equal: 'That is as good as the best move found.',
    asGood: 'That is about as good as the best move found.',
    wrong: 'Not quite',
    same: 'That’s the move from the game.',
    reversed:
      'Those are the right gems, but it matters which one you move. Try it from the other end.',
    yours: 'Your try',
    answer: 'The answer',
    again: 'Try again',
    showAnswer: 'Show the answer',
    next: 'Next miss',
    back: 'Back to the review',
    misses: (count: number): string => `That move misses ${points(count)}.`,
  },
  earned: (heading: string, titles: readonly string[]): string =>
    `${heading}: ${format.list(titles)}`,
  andMore: (count: number): string => `${format.number(count)} more`,
}
