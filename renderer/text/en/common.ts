export const common = {
  back: 'Back',
  cancel: 'Cancel',
  close: 'Close',
  ok: 'OK',
  menu: 'Menu',
  mute: 'Mute',
  fullscreen: 'Fullscreen',
  score: 'Score',
  best: 'Best',
  anonymous: 'Player',
  assisted: 'Assisted',
  watch: 'Watch',
  review: 'Review',
  copied: 'Copied.',
}

const how = {
  pointer: 'Drag, or click one and then the other.',
  keys: 'Select one with Enter, then press an arrow.',
  pad: 'Select one with A, then push it.',
}

export const modes = {
  gemmatch: {
    title: 'Gem Match',
    rule: 'Swap in any direction, match or not.',
    tip: 'Swap any neighbours to line up three. Diagonals too, match or not!',
    about:
      'Swap a gem with any of its eight neighbours. It stays there even with no match, so you can set up big chains. You have two minutes, and three new colours join in.',
  },
  blitz: {
    title: 'Blitz',
    rule: 'Match three against the clock.',
    tip: 'Swap two neighbours to line up three or more.',
    how,
    about:
      'Swap a gem up, down, left or right to line up three or more. You have a minute. Keep swapping as gems fall: the longer the chain, the more you score.',
  },
  collapse: {
    title: 'Collapse',
    rule: 'Clear groups. Bigger is far better.',
    tip: 'Pick two or more of a colour that touch. Clear the board for 1,000 extra!',
    about:
      'Pick touching tiles of one colour: 3 score 1, but 10 score 64! An empty board adds 1,000. No clock: try to beat par, the computer’s score.',
  },
  classic: {
    title: 'Classic',
    rule: 'No clock. Don’t run out of moves.',
    tip: 'Line up three or more. Take your time: it ends when you run out of moves.',
    how,
    about:
      'Match three, with no clock, until you run out of moves. Fill the bar to reach the next stage, where gems score more. Later stages leave you fewer moves.',
  },
  zen: {
    title: 'Zen',
    rule: 'No clock, no end. Just gems.',
    tip: 'Line up three or more. There is always a move, and the game waits for you.',
    how,
    about:
      'Match three, with no clock and no end. There is always a move, and you can’t lose. Each stage brings a new view and new music.',
  },
  duel: {
    title: 'Duel',
    rule: 'Two rivals, one board.',
    tip: 'The small gems fall next. Take turns to swap the big ones.',
    how,
    about:
      'Take turns with a rival on one board. You can see which gems fall next, so plan ahead, and watch what you leave for them. Climb a ladder of eight bots, or play a friend.',
  },
}

export const board = {
  name: 'Board',
  empty: 'empty',
  colours: {
    1: 'ruby',
    2: 'sapphire',
    3: 'emerald',
    4: 'topaz',
    5: 'amethyst',
    6: 'amber',
    7: 'pearl',
  },
  specials: { line: 'line', bomb: 'bomb', wild: 'wild' },
}
