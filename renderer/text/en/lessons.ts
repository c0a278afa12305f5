import { format } from './format.ts'

export const lessons = {
  title: 'Lessons',
  intro: 'Learn to score big, a few moves at a time. It’s just practice, so try anything.',
  place: (place: number, count: number): string => `Lesson ${place} of ${count}`,
  progress: (done: number, count: number): string => `${done} of ${count} done`,
  done: 'Done',
  decline: 'Stop suggesting lessons',
  declined: 'Lessons wait here, under Puzzles, whenever you like.',
  skip: 'Skip',
  next: 'Next lesson',
  again: 'Try again',
  fullSpeed: 'Try at full speed',
  slowly: 'Try it slowly',
  play: (mode: string): string => `Play ${mode}`,
  passed: 'That’s it!',
  missed: 'Not quite',
  held: 'The gems wait for you',
  tooLate: 'The gems landed first, so the chain ended. Spot your matches before you start.',
  ways: {
    pointer: 'Drag a gem onto its neighbour, or click one and then the other.',
    keys: 'Select a gem with Enter, then push it with the arrows.',
    diagonalKeys: (keys: string): string =>
      `Select a gem with Enter, then push it diagonally with ${keys}.`,
    pad: 'Select a gem with A, then push it with the pad or stick.',
  },
  taste: {
    title: 'Your first swaps',
    steps: [
      'Follow the hand: line up three of a kind.',
      'Lovely! Now four in a row makes something special.',
      'A line gem! Match it, and watch…',
    ],
    forgiven: 'That’s a match too! But follow the hand, and you get four.',
    cheer: 'You did it!',
    moral: 'One swap, and match after match: that’s a chain. You’re ready for your first stars.',
    onward: 'On to level 1',
  },
  each: {
    diagonal: {
      title: 'Diagonals',
      steps: ['Line up three rubies. You’ll need a diagonal swap.'],
      missed: 'Find the two rubies side by side. Move a third in diagonally, to join them.',
      moral: 'In Gem Match you can swap diagonally too. That’s twice as many swaps to choose from!',
    },
    line: {
      title: 'The line',
      steps: [
        'Line up four sapphires to make a line gem.',
        'Now match the line gem with two more sapphires.',
      ],
      missed: 'First get four in a row to make the line gem. Then use it in a match.',
      moral:
        'Match a line across to clear its row, or down to clear its column. Look for fours first!',
    },
    bomb: {
      title: 'The bomb',
      steps: [
        'Make an L of five rubies, and you get a bomb.',
        'Now match the bomb with two more rubies.',
      ],
      missed:
        'One ruby can finish a row and a column at once. Then the bomb needs a match of its own.',
      moral: 'A bomb clears every gem around its match. An L, a T or a cross makes one.',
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
        'A wild clears every gem of the colour you match it with. Pick the one you see most of!',
    },
    pair: {
      title: 'A pair',
      steps: ['Swap the line and the bomb with each other. They need no match.'],
      missed: 'The two special gems in the middle can be swapped, whatever their colours.',
      moral:
        'Any two specials go off together, for a much bigger blast. Save one until another is next to it.',
    },
    chain: {
      title: 'Carry a chain',
      steps: [
        'Four matches are ready. Make one, then the next while its gems are still falling.',
        'Gems are falling: match now to score ×2.',
        'Again, for ×3.',
        'One more, for ×4.',
      ],
      missed:
        'That left no match to keep it going. Work across the board, from one side to the other.',
      moral:
        'Don’t wait for gems to land! In a game you get about half a second, so spot your next match early.',
    },
    colour: {
      title: 'Save a colour',
      steps: ['Clear the other colours until all twelve rubies touch. Then take them at once.'],
      missed: 'Now you can’t get all twelve at once. Leave the rubies until they all touch.',
      moral:
        'Three groups of four score 12, but one of twelve scores 100! Save the most common colour for last.',
    },
    duel: {
      title: 'Look ahead',
      steps: [
        'Your last swap, and you are behind. The small gems fall next. Which marked swap wins?',
      ],
      missed: 'Those gems fell without a match. Look above each swap for three of one colour.',
      moral:
        'The three rubies fell in a row and matched too. In a duel you always see what will fall.',
      sequels: [
        {
          steps: ['Now your rival has the last swap. Try the biggest match: five rubies in an L.'],
          missed: 'That was a smaller match. One ruby can finish a row and a column at once.',
          moral: 'You scored 50, but left a bomb. Your rival set it off for 150.',
        },
        {
          steps: ['The same board again. Find a small match that leaves them little, and win.'],
          missed:
            'That left them a bigger match than yours. Match three rubies so the rest are split up.',
          moral: 'You took 30, and left only 30. Before you swap, look at what you leave.',
        },
        {
          steps: [
            'Most turns are two swaps. So now the bomb is yours: make it.',
            'Now set it off, before they can.',
          ],
          missed:
            'That will not catch up. Make the L of five rubies, then match the bomb with two more.',
          moral: 'Use your first swap to set up your second. Then leave them little.',
        },
      ],
    },
  },
  trapped: 'Ouch!',
  goOn: 'Go on',
  you: 'You',
  otherSide: 'Rival',
  marked: (cells: readonly string[]): string => `Marked: ${cells.join(' with ')}.`,
  theirSwap: 'Now it is their swap…',
  reply: (cells: readonly string[]): string => `Your rival swaps ${cells.join(' with ')}.`,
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
    'Swap a gem with any of its eight neighbours to line up three or more. It stays there even with no match.',
  swapToMatch:
    'Swap a gem up, down, left or right to line up three or more. With no match, it goes back.',
  points: (points: number, most: number): string =>
    `Each gem scores ${points} × the combo. The combo grows as falling gems match again, up to ×${most}.`,
  carry: 'Match while gems are falling to keep the chain going.',
  wait: 'Swaps wait for the gems to land, so each chain starts at ×1.',
  timed: (time: string): string => `You have ${time} on the clock.`,
  limited: (moves: number): string => `The game ends after ${moves} swaps.`,
  untimed: 'There is no clock: the game goes on until you end it.',
  finale: 'At the end, any specials left go off.',
  colours: (first: number, last: number): string =>
    `New colours join as you play, from ${first} up to ${last}.`,
  pair: 'Any two specials can be swapped with each other, for a far bigger blast.',
  noSpecials: 'This game makes no special gems.',
  pick: 'Pick two or more tiles of one colour whose sides touch. The tiles above drop, and no new ones come.',
  groupPoints:
    'Save up one colour: 3 tiles score 1, but 10 score 64! That’s (tiles\u00a0−\u00a02)².',
  columnsClose: 'When a column empties, those to its right slide over.',
  columnsStay: 'An empty column stays as a gap, which no group can cross.',
  lastGroup: (bonus: number): string =>
    `The game ends when no group is left. An empty board adds ${format.number(bonus)}.`,
  clearable: 'This board can be emptied.',
  maybeClearable: 'There may be no way to empty this one.',
}
