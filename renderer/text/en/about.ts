export const about = {
  intro:
    'Three gem games in which every game is a replay: watch it, see what you missed, race it or share it. Gemfall is offline and sends nothing.',
  version: (version: string): string => `Version ${version}`,
  gemmatch:
    'Swap a gem with any of its eight neighbours. The swap stands even if it matches nothing, so you can build up big chains. Three new colours join as the two minutes pass.',
  blitz:
    'Swap a gem up, down, left or right to line up three or more. You have one minute. Keep swapping while gems fall: each wave of a chain pays more.',
  collapse:
    'Pick a group of two or more touching gems. A group of n pays (n\u00a0−\u00a02)², and an empty board 1,000 more. There is no clock: try to beat par.',
  gems: 'The gems',
  specials: 'Special gems',
  special: {
    line: { title: 'Line', text: 'Made by a run of four. Clears a row or a column.' },
    bomb: { title: 'Bomb', text: 'Made by two crossing runs. Clears all that touches its match.' },
    wild: { title: 'Wild', text: 'Made by a run of five. Joins any run, and clears that colour.' },
  },
  pairs: 'Swap two specials',
  pair: {
    'line+line': 'A row and a column',
    'line+bomb': 'Three rows and three columns',
    'line+wild': 'Every gem of that colour is a line',
    'bomb+bomb': 'A blast of five by five',
    'bomb+wild': 'Every gem of that colour is a bomb',
    'wild+wild': 'The whole board',
  },
}

export const keys = {
  title: 'Keys',
  action: 'Action',
  keyboard: 'Keyboard',
  gamepad: 'Gamepad',
  move: 'Move; with a gem selected, swap',
  diagonal: 'Diagonally, in Gem Match',
  select: 'Select, pick or press',
  back: 'Let go, or go back',
  turn: 'Change a number, slider or list',
  step: 'Previous or next control',
  shift: 'Shift',
  capitals: 'Capitals',
  erase: 'Erase',
  thisList: 'This list',
  space: 'Space',
  enter: 'Enter',
  escape: 'Esc',
  control: 'Ctrl',
  stick: 'Pad or stick',
}
