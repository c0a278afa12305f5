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

export const modes = {
  gemmatch: { title: 'Gem Match', rule: 'Swap in any direction, match or not.' },
  blitz: { title: 'Blitz', rule: 'Classic match-3 against the clock.' },
  collapse: { title: 'Collapse', rule: 'Clear groups. Big ones pay far more.' },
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
