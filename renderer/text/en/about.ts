export const about = {
  intro:
    'Gem games in which every game is a replay: watch it, see what you missed, race it or share it. Gemfall is offline and sends nothing.',
  version: (version: string): string => `Version ${version}`,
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
