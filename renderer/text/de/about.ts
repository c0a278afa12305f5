import type { Catalogue } from '../en/index.ts'

export const about: Catalogue['about'] = {
  intro:
    'Edelsteinspiele, in denen jedes Spiel ein Replay ist: Sieh es dir an, finde verpasste Züge, tritt dagegen an oder teile es. Gemfall läuft offline und sendet nichts.',
  version: (version) => `Version ${version}`,
  gems: 'Die Steine',
  specials: 'Spezialsteine',
  special: {
    line: { title: 'Strahl', text: 'Entsteht aus einem Vierer. Räumt eine Reihe oder Spalte ab.' },
    bomb: {
      title: 'Bombe',
      text: 'Entsteht, wo sich zwei Dreier kreuzen. Räumt alles rund um ihren Treffer ab.',
    },
    wild: {
      title: 'Joker',
      text: 'Entsteht aus einem Fünfer. Passt zu jeder Farbe und räumt sie ganz ab.',
    },
  },
  pairs: 'Tausche zwei Spezialsteine',
  pair: {
    'line+line': 'Eine Reihe und eine Spalte',
    'line+bomb': 'Drei Reihen und drei Spalten',
    'line+wild': 'Jeder Stein der Farbe wird zum Strahl',
    'bomb+bomb': 'Sprengt fünf mal fünf Felder',
    'bomb+wild': 'Jeder Stein der Farbe wird zur Bombe',
    'wild+wild': 'Das ganze Brett',
  },
}

export const keys: Catalogue['keys'] = {
  title: 'Tasten',
  action: 'Aktion',
  keyboard: 'Tastatur',
  gamepad: 'Gamepad',
  move: 'Bewegen; gewählten Stein tauschen',
  diagonal: 'Diagonal, in Gem Match',
  select: 'Wählen, abräumen oder drücken',
  back: 'Loslassen oder zurück',
  turn: 'Zahl, Regler oder Liste ändern',
  step: 'Voriges oder nächstes Element',
  shift: 'Umschalt',
  capitals: 'Großbuchstaben',
  erase: 'Löschen',
  thisList: 'Diese Liste',
  space: 'Leertaste',
  enter: 'Enter',
  escape: 'Esc',
  control: 'Strg',
  stick: 'Kreuz/Stick',
}
