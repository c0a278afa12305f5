export const about = {
  intro:
    'Gem games that you can watch again, learn from, race and share. Gemfall works offline and sends nothing.',
  version: (version: string): string => `Version ${version}`,
  gems: 'The gems',
  specials: 'Special gems',
  special: {
    line: { title: 'Line', text: 'Match four in a row. Clears a row or a column.' },
    bomb: { title: 'Bomb', text: 'Match an L, T or +. Clears everything around its match.' },
    wild: { title: 'Wild', text: 'Match five in a row. Fits any match, and clears that colour.' },
  },
  pairs: 'Swap two specials',
  pair: {
    'line+line': 'A row and a column',
    'line+bomb': 'Three rows and three columns',
    'line+wild': 'Every gem of that colour is a line',
    'bomb+bomb': 'A 5×5 blast',
    'bomb+wild': 'Every gem of that colour is a bomb',
    'wild+wild': 'The whole board',
  },
}
