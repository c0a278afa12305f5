import type { Grade } from 'gemfall-core/internal/engine'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# point', other: '# points' })

const grades: Record<Grade, string> = {
  best: 'Best found',
  good: 'Good',
  'set-up': 'Set-up',
  weak: 'Weak',
  miss: 'Miss',
  hinted: 'Hinted',
}

export const review = {
  working: 'The engine is going through the game…',
  failed: 'The engine could not finish this review.',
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
  nextOfGrade: 'Go to the next such move',
  played: 'Played',
  showOnBoard: 'Show it on the board',
  swap: (from: string, to: string): string => `${from} with ${to}`,
  onto: (from: string, to: string): string => `${from} onto ${to}`,
  setUp: (first: string, second: string): string => `${first}, then ${second}`,
  pick: (cell: string, size: number): string =>
    `${format.plural(size, { one: '# tile', other: '# tiles' })} at ${cell}`,
  makes: (specials: readonly string[]): string => `Makes ${format.list(specials)}`,
  specials: { line: 'a line', bomb: 'a bomb', wild: 'a wild' },
  severalSpecials: { line: 'lines', bomb: 'bombs', wild: 'wilds' },
  gameOf: (moves: number): string => `Watch all ${format.number(moves)} moves`,
  midChain: 'Mid-chain',
  worth: 'Worth',
  leadsTo: 'Leads to',
  noneBetter: 'The engine found nothing better.',
  noneExists: 'No move is better.',
  wasSetUp: 'It prepared the match that followed.',
  beganSetUp: 'It began the best set-up found, but the second swap did not follow.',
  lost: (count: number): string => `${points(count)} missed`,
  misses: 'Costliest misses',
  noMisses: 'No misses: the engine found no better move in the whole game.',
  tryIt: 'Try it',
  hideAnswers: 'Hide answers',
  playFromHere: 'Play from here',
  watchFromHere: 'Watch from here',
  clearing: {
    cleared: 'The board was cleared.',
    'still-open': 'The board could still have been cleared.',
    never: 'The engine finds no way to clear this board.',
  },
  clearingLost: (move: number): string =>
    `After move ${format.number(move)} the engine finds no way to clear the board.`,
  aboutSwaps:
    'A swap’s worth is what the gems in sight would score, with an allowance for specials. The luck of the refill never counts.',
  aboutClassic:
    'A swap’s worth is what the gems in sight would score, with an allowance for specials, less the risk of leaving few moves. The luck of the refill never counts.',
  aboutPicks: 'A move leads to the highest final score that the engine finds after it.',
  inSight: (count: number): string => `${points(count)} in sight`,
  upset: 'New gems get in its way',
  spends: (specials: readonly string[]): string => `Spends ${format.list(specials)}`,
  wasHinted: 'This move followed a hint, so it is not judged.',
  hintedLeftOut: 'Hinted moves do not count towards accuracy.',
  forfeited: (count: number): string => `Ending the game left ${points(count)} on the board.`,
  sights: { plain: 'In plain sight', cascade: 'Hidden in a cascade', ahead: 'Takes planning' },
  /** Each is said of the better move. `instead` is the same figure for the move played. */
  reasons: {
    pair: (specials: readonly string[]): string => `It sets off ${format.list(specials)} together.`,
    makes: (specials: readonly string[]): string => `It makes ${format.list(specials)}.`,
    fires: (specials: readonly string[]): string => `It sets off ${format.list(specials)}.`,
    keeps: (specials: readonly string[]): string => `It keeps ${format.list(specials)} for later.`,
    'more-gems': (count: number, instead: number): string =>
      instead > 0
        ? `It takes ${format.number(count)} gems at once, not ${format.number(instead)}.`
        : `It takes ${format.number(count)} gems at once.`,
    cascade: (count: number): string => `It brings ${format.number(count)} waves in a row.`,
    joins: (count: number): string => `It joins up a group of ${format.number(count)}.`,
    'saves-colour': (colour: string, count: number, instead: number): string =>
      `It saves ${colour} for a group of ${format.number(count)}, where the move played leads to ${format.number(instead)}.`,
    'larger-group': (colour: string, count: number, instead: number): string =>
      `It leads to a group of ${format.number(count)} in ${colour}, where the move played leads to ${format.number(instead)}.`,
    strands: (colour: string): string =>
      `The move played strands the last ${colour} tile, so the board cannot be emptied.`,
    'richer-cascade': 'Its cascade scores more.',
    'side-by-side': 'It leaves two specials side by side, ready to swap.',
    refill: 'It gives the new gems more chances to match.',
    'leaves-moves': (count: number, instead: number): string => {
      const left = format.plural(count, {
        one: 'It leaves # move in sight',
        other: 'It leaves # moves in sight',
      })
      return `${left}, where the move played left ${instead > 0 ? format.number(instead) : 'none'}.`
    },
    'ends-game': 'The move played ended the game.',
    'no-match': 'The swap played matched nothing.',
    spoils: 'The swap played cost the chain more points than it added.',
    'adds-nothing': 'The swap played added no points to the chain.',
    'pays-later': 'The swap played paid only later in the chain.',
    blast: (from: string, to: string): string =>
      `Move ${from} onto ${to}: the blast is centred where that gem lands.`,
    special: (from: string, to: string): string =>
      `Move ${from} onto ${to}: the new special appears where that gem lands.`,
    'other-end': 'The swap played went the other way.',
    slower: 'It takes fewer moves.',
    clears: 'It keeps a way to empty the board.',
    'lesser-groups': 'It gets more from the smaller groups.',
  },
  habit: 'One habit to change',
  habitCost: (count: number): string => `cost about ${points(count)}`,
  habitExample: 'Go to the move where it cost most',
  habits: {
    pace: { title: 'Play faster', how: 'A fair match now beats a fine one later.' },
    chains: { title: 'Swap while gems fall', how: 'A match made during a chain takes its combo.' },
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
      how: 'Matches low on the board move more gems into place.',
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
      how: 'Leave the commonest alone until it is one large group.',
    },
    'join-groups': {
      title: 'Join groups up',
      how: 'Take what lies between two groups of a colour first.',
    },
    'clear-board': {
      title: 'Plan the ending',
      how: 'Leave every tile a partner: an empty board pays 1,000.',
    },
    goals: {
      title: 'Play for the goals',
      how: 'Ask of each swap what it does for the goal that is furthest off.',
    },
    'keep-moves': {
      title: 'Keep moves in hand',
      how: 'See what a swap will leave. Spare the other moves, and make new ones.',
    },
    finish: { title: 'Play to the end', how: 'What stays on the board scores nothing.' },
  },
  attempt: {
    title: (move: number): string => `Try move ${format.number(move)}`,
    prompt: 'Find a better move.',
    clockStopped: 'The clock is stopped.',
    midChain: 'A chain is under way, and goes on after your swap.',
    begun: 'No match yet. Now make the swap that it prepares.',
    checking: 'The engine is checking that move…',
    failed: 'The engine could not check that move.',
    right: 'Right!',
    best: 'That is the best move that the review found.',
    better: 'That is even better than the move that the review found.',
    equal: 'That is as good as the best move found.',
    asGood: 'That is about as good as the best move found.',
    wrong: 'Not quite',
    same: 'That is the move that was played.',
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
