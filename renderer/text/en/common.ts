import { format } from './format.ts'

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
  keys: 'Select one with Space, then press an arrow.',
  pad: 'Select one with A, then push it.',
}

export const modes = {
  gemmatch: {
    title: 'Gem Match',
    rule: 'Swap in any direction, match or not.',
    tip: 'Swap any neighbours, diagonals too, to line up three. Every swap stands.',
    about:
      'Swap a gem with any of its eight neighbours. The swap stands even if it matches nothing, so you can build up big chains. Three new colours join as the two minutes pass.',
  },
  blitz: {
    title: 'Blitz',
    rule: 'Match three against the clock.',
    untimedRule: 'Match three, with no clock.',
    tip: 'Swap two neighbours to line up three or more.',
    how,
    about:
      'Swap a gem up, down, left or right to line up three or more. You have one minute. Keep swapping while gems fall: each wave of a chain pays more.',
  },
  collapse: {
    title: 'Collapse',
    rule: 'Clear groups. Big ones pay far more.',
    tip: 'Pick a group of two or more. Big groups pay far more, and an empty board 1,000.',
    about:
      'Pick a group of two or more touching gems. A group of n pays (n\u00a0−\u00a02)², and an empty board 1,000 more. There is no clock: try to beat par.',
  },
  classic: {
    title: 'Classic',
    rule: 'No clock. Don’t run out of moves.',
    tip: 'Line up three or more. The game ends when there is no move, so take your time.',
    how,
    about:
      'Swap as in Blitz, with no clock, for as long as there is a move. Points fill a bar, and each full bar is a stage that multiplies them. Later stages leave fewer moves.',
  },
  zen: {
    title: 'Zen',
    rule: 'No clock, no end. Just gems.',
    tip: 'Line up three or more. There is always a move, and the game waits for you.',
    how,
    about:
      'Swap as in Blitz, with no clock and no end. There is always a move. Each stage brings another view and other music, and nothing is judged.',
  },
  duel: {
    title: 'Duel',
    rule: 'Two sides, one board.',
    tip: 'The small gems fall next. Take turns to swap the big ones.',
    how,
    about:
      'Two sides take turns on one board. Each column shows the gems that will fall into it, so there is no luck in a move, and every move is also what you leave behind. Climb a ladder of eight bots, or play a friend.',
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

export const menu = {
  newGame: 'New game',
  continue: 'Continue',
  options: 'Options',
  best: (score: number): string => `Best ${format.number(score)}`,
  noBest: 'No score yet',
  daily: 'Daily',
  scores: 'High scores',
  history: 'History',
  statistics: 'Statistics',
  open: 'Open',
  settings: 'Settings',
  about: 'About',
  exit: 'Exit',
  whatNext: 'What next',
  streak: (days: string): string => `${days} in a row`,
  startStreak: 'Start a streak',
  keepStreak: (days: string): string => `${days} in a row: keep it going`,
  dailiesPlayed: (played: number, count: number): string => `${played} of ${count} played today`,
  nextMedal: (target: string): string => `Next: ${target}`,
  saved: (score: number): string => `Saved at ${format.number(score)}`,
  changePlayer: 'Change player',
  whoIsPlaying: 'Who is playing?',
  name: 'Name',
  nameHelp: 'It goes beside your scores, and stays on this computer. You may leave it empty.',
  nameTooLong: (limit: number): string =>
    `That is too long: ${format.number(limit)} characters at most.`,
  goodbye: (name: string): string => `Goodbye, ${name}!`,
  unfinished: 'You have an unfinished game',
  unfinishedHelp: (score: number): string =>
    `It stands at ${format.plural(score, { one: '# point', other: '# points' })}. A new game takes its place.`,
}
