import type { Catalogue } from '../en/index.ts'

export const about: Catalogue['about'] = {
  intro:
    'Edelsteinspiele zum Nochmal-Ansehen, Dazulernen, Wettspielen und Teilen. Gemfall läuft offline und sendet nichts.',
  version: (version) => `Version ${version}`,
  gems: 'Die Steine',
  specials: 'Spezialsteine',
  special: {
    line: { title: 'Strahl', text: 'Bilde eine Viererreihe. Räumt eine Reihe oder Spalte ab.' },
    bomb: {
      title: 'Bombe',
      text: 'Bilde ein L, T oder +. Räumt alles rund um ihren Treffer ab.',
    },
    wild: {
      title: 'Joker',
      text: 'Bilde eine Fünferreihe. Passt zu jeder Farbe und räumt sie ab.',
    },
  },
  pairs: 'Tausche zwei Spezialsteine',
  pair: {
    'line+line': 'Eine Reihe und eine Spalte',
    'line+bomb': 'Drei Reihen und drei Spalten',
    'line+wild': 'Jeder Stein der Farbe wird zum Strahl',
    'bomb+bomb': 'Sprengt 5×5 Felder',
    'bomb+wild': 'Jeder Stein der Farbe wird zur Bombe',
    'wild+wild': 'Das ganze Brett',
  },
}
