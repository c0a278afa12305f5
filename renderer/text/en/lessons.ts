import { format } from './format.ts'

export const lessons = {
  title: 'Lessons',
  intro: 'A few moves each, on what decides your score. They count in nothing, so try anything.',
  place: (place: number, count: number): string => `Lesson ${place} of ${count}`,
  progress: (done: number, count: number): string => `${done} of ${count} done`,
  done: 'Done',
  offer: 'Learn to score',
  offerAfterGame: 'Score more with a short lesson:',
  decline: 'Hide the offer of lessons',
  declined: 'The lessons stay at the foot of the menu.',
  skip: 'Skip',
  next: 'Next lesson',
  again: 'Try again',
  fullSpeed: 'Try at full speed',
  slowly: 'Try it slowly',
  play: (mode: string): string => `Play ${mode}`,
  passed: 'That’s it!',
  missed: 'Not quite',
  held: 'The gems wait for you',
  tooLate: 'The gems landed first, and the chain ended. Find your matches before you start.',
  ways: {
    pointer: 'Drag a gem onto its neighbour, or click one and then the other.',
    keys: 'Select a gem with Space, then push it with the arrows.',
    diagonalKeys: (keys: string): string =>
      `Select a gem with Space, then push it diagonally with ${keys}.`,
    pad: 'Select a gem with A, then push it with the pad or stick.',
  },
  each: {
    diagonal: {
      title: 'Diagonals',
      steps: ['Line up three rubies. It takes a swap across a corner.'],
      missed: 'Two rubies lie side by side. A third touches the end of their row by a corner.',
      moral:
        'In Gem Match a gem has eight neighbours, so there are twice as many swaps as you are used to.',
    },
    line: {
      title: 'The line',
      steps: [
        'Line up four sapphires to make a line gem.',
        'Now match the line gem with two more sapphires.',
      ],
      missed: 'It takes four in a row to make the line, and then a match that includes it.',
      moral:
        'A line clears the row or column that its match lies along. Look for fours before threes.',
    },
    bomb: {
      title: 'The bomb',
      steps: [
        'Make an L of five rubies, and you get a bomb.',
        'Now match the bomb with two more rubies.',
      ],
      missed:
        'One ruby can finish a row and a column at once. Then the bomb needs a match of its own.',
      moral: 'A bomb takes every gem around its match. An L, a T or a cross makes one.',
    },
    wild: {
      title: 'The wild',
      steps: [
        'Line up five emeralds to make a wild.',
        'The wild counts as any colour. Make a swap that puts it in a row of three.',
      ],
      missed:
        'Fill the gap between two pairs of emeralds. Then the wild needs two gems of one colour in line with it.',
      moral:
        'A wild takes every gem of the colour that it matches. Choose the colour that there is most of.',
    },
    pair: {
      title: 'A pair',
      steps: ['Swap the line and the bomb with each other. They need no match.'],
      missed: 'The two special gems in the middle can be swapped, whatever their colours.',
      moral:
        'Any two specials go off together, and take far more than each alone. Keep one until it has a neighbour.',
    },
    chain: {
      title: 'Carry a chain',
      steps: [
        'Four matches are ready. Make one, then the next while its gems are still falling.',
        'Gems are falling: match now, and it pays ×2.',
        'Again, for ×3.',
        'One more, for ×4.',
      ],
      missed:
        'That left no match to carry the chain on. Work across the board, from one side to the other.',
      moral:
        'Never wait for the board. In a game you have about half a second, so find the next match before you make this one.',
    },
    colour: {
      title: 'Save a colour',
      steps: ['Clear the other colours until all twelve rubies touch. Then take them at once.'],
      missed: 'The twelve can no longer go together. Leave every ruby until they are one group.',
      moral:
        'Three groups of four pay 12, and one of twelve pays 100. Choose the commonest colour, and take it last.',
    },
    duel: {
      title: 'Look ahead',
      steps: [
        'Your last swap, and you are behind. The small gems fall next. Which marked swap wins?',
      ],
      missed:
        'Those gems fell without a match. Look above each swap: where do three of a colour wait?',
      moral:
        'The three rubies fell in a row and matched too. In a duel you always see what will fall.',
      sequels: [
        {
          steps: [
            'Now the other side has the last swap. Try the biggest match: five rubies in an L.',
          ],
          missed: 'That was a smaller match. One ruby can finish a row and a column at once.',
          moral: 'You scored 50, but left a bomb. The other side set it off for 150.',
        },
        {
          steps: ['The same board again. Find a small match that leaves them little, and win.'],
          missed:
            'That left them a bigger match than yours. Take three rubies so that the rest lie apart.',
          moral: 'You took 30, and left only 30. Before you swap, look at what you leave.',
        },
        {
          steps: [
            'Most turns are two swaps. So now the bomb is yours: make it.',
            'Now set it off, before they can.',
          ],
          missed:
            'That will not catch up. Make the L of five rubies, then match the bomb with two more.',
          moral: 'Let your first swap set up your second, and your second leave little.',
        },
      ],
    },
  },
  trapped: 'Ouch!',
  goOn: 'Go on',
  you: 'You',
  otherSide: 'Other side',
  marked: (cells: readonly string[]): string => `Marked: ${cells.join(' with ')}.`,
  theirSwap: 'Now it is their swap…',
  reply: (cells: readonly string[]): string => `The other side swaps ${cells.join(' with ')}.`,
  yours: 'Your way',
  untaught: {
    chain: 'Waiting each time',
    colour: 'Biggest group first',
  },
}

export const rules = {
  title: 'Rules',
  of: (mode: string): string => `Rules of ${mode}`,
  swapFreely:
    'Swap a gem with any of its eight neighbours to line up three or more. The swap stands even if it matches nothing.',
  swapToMatch:
    'Swap two gems that share a side to line up three or more. If nothing matches, they go back.',
  points: (points: number, most: number): string =>
    `Each gem pays ${points} × the combo, which rises with each wave of a chain, up to ×${most}.`,
  carry: 'Swap while gems fall, and your match carries the chain on.',
  wait: 'Swaps wait for a still board, so each chain starts at ×1.',
  timed: (time: string): string => `The game ends when the clock has run down from ${time}.`,
  limited: (moves: number): string => `The game ends after ${moves} swaps.`,
  untimed: 'There is no clock: the game goes on until you end it.',
  finale: 'Then the specials that are left go off.',
  colours: (first: number, last: number): string =>
    `New colours join as you play, from ${first} up to ${last}.`,
  pair: 'Any two specials can be swapped with each other, for a far bigger blast.',
  noSpecials: 'This game makes no special gems.',
  pick: 'Pick a group of two or more of a colour, joined by their sides. The gems above drop, and no new ones come.',
  groupPoints: 'A group of n pays (n\u00a0−\u00a02)². So save one colour, and take it all at once.',
  columnsClose: 'When a column empties, those to its right slide over.',
  columnsStay: 'An empty column stays as a gap, which no group can cross.',
  lastGroup: (bonus: number): string =>
    `The game ends when no group is left. An empty board adds ${format.number(bonus)}.`,
  clearable: 'This deal can be emptied.',
  maybeClearable: 'There may be no way to empty this one.',
}
