import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const moveCount = (moves: number): string => format.plural(moves, { one: '# Zug', other: '# Züge' })

const GEMS = ['Rubine', 'Saphire', 'Smaragde', 'Topase', 'Amethyste', 'Bernsteine', 'Perlen']
const SPECIALS = { line: 'Strahlen', bomb: 'Bomben', wild: 'Joker' }

export const journey: Catalogue['journey'] = {
  title: 'Reise',
  map: 'Karte',
  level: (number) => (number ? `Level ${format.number(number)}` : 'Level'),
  regions: {
    hole: 'Die Grotten',
    frost: 'Die Eisfelder',
    rock: 'Der Aschegipfel',
    relic: 'Der Verlorene Tempel',
    cage: 'Das Nachtgewölbe',
    moss: 'Der Alte Hain',
  },
  region: 'Region',
  stars: (count, most) => `${format.number(count)} von ${format.number(most)} Sternen`,
  locked: 'gesperrt',
  lockedHelp:
    'Du kannst drei Level zugleich offen haben. Gewinne eins, dann wird das nächste frei.',
  unfinished: 'angefangen',
  play: 'Spielen',
  playLevel: (level) => `Spielen: ${level}`,
  continueLevel: (level) => `Weiter: ${level}`,
  best: (score) => `Dein Rekord: ${format.number(score)}`,
  starScores: (second, third) =>
    `Ein Sieg bringt einen Stern, ${format.number(second)} Punkte den zweiten und ${format.number(third)} den dritten.`,
  starSpares: (second, third) =>
    `Ein Sieg bringt einen Stern. Mit ${format.plural(second, { one: '# Zug', other: '# Zügen' })} übrig sind es zwei, mit ${format.number(third)} drei.`,
  toSpare: (moves) => `${format.number(moves)} übrig`,
  crown: 'Die Krone',
  crownAhead: (levels) =>
    format.plural(levels, {
      one: 'Noch # Level bis zur Krone',
      other: 'Noch # Level bis zur Krone',
    }),
  crowned: 'Die Krone gehört dir!',
  crownedHelp: (stars) =>
    stars === 0
      ? 'Alle sechzig sind gewonnen, mit allen Sternen.'
      : `Alle sechzig sind gewonnen. ${format.plural(stars, { one: '# Stern wartet', other: '# Sterne warten' })} noch.`,

  names: {
    hole: 'Loch',
    frost: 'Frost',
    rock: 'Fels',
    relic: 'Relikt',
    cage: 'Käfig',
    moss: 'Moos',
  },
  teach: {
    hole: 'Steine fallen einfach durch ein Loch. Über ein Loch hinweg gibt es keinen Treffer.',
    frost: 'Frost liegt unter den Steinen. Räume einen Stein darauf ab, dann taut eine Schicht.',
    rock: 'Fels kannst du nicht tauschen. Ein Treffer daneben oder eine Explosion zerbricht ihn, gestreiften erst beim zweiten Mal.',
    relic: 'Räume die Steine unter jedem Relikt ab, bis es ganz unten ist.',
    cage: 'Ein Stein im Käfig sitzt fest. Ein Treffer mit ihm oder eine Explosion befreit ihn.',
    moss: 'Ein Treffer daneben oder eine Explosion entfernt Moos. Erwischt dein Zug keins, wächst es!',
  },
  fixed: 'Das sitzt fest.',
  broke: (things) => `Getroffen: ${format.list(things)}.`,
  grew: (cell) => `Moos hat ${cell} überwuchert.`,
  ending: (moves) =>
    `Du hast ${moveCount(moves)} für die Ziele. Jeder übrige Zug wird zu einem Strahl und zündet.`,

  goals: 'Ziele',
  goal: {
    collect: (colour) => `Sammle ${GEMS[colour - 1]}`,
    make: (special) => `Baue ${SPECIALS[special]}`,
    fire: (special) => `Zünde ${SPECIALS[special]}`,
    pair: 'Tausche zwei Spezialsteine',
    score: 'Sammle Punkte',
    combo: 'Erreiche eine Kombo',
    clear: 'Leere das Brett',
    frost: 'Tau Frost auf',
    rock: 'Zerbrich die Felsen',
    relic: 'Bring die Relikte nach unten',
    cage: 'Öffne die Käfige',
    moss: 'Entferne das Moos',
  },
  toGo: (goal, left) =>
    left > 0 ? `${goal}: noch ${format.number(left)}.` : `${goal}: geschafft.`,

  endHelp: 'Dann gewinnst du das Level nicht.',
  deleteHelp: 'Du verlierst die Sterne, die nur dieses Spiel geholt hat.',
  met: 'Ziele erreicht!',
  won: 'Level geschafft!',
  outOfMoves: 'Keine Züge mehr',
  stuck: 'Nichts zu tauschen',
  stopped: 'Diesmal nicht',
  notWon: 'Nicht gewonnen',
  left: 'Was noch fehlte',
  spare: (moves) => (moves === 0 ? 'Mit dem allerletzten Zug!' : `${moveCount(moves)} übrig.`),
  nextStar: (points) => `Noch ${format.number(points)} bis zum nächsten Stern.`,
  sooner: (moves) => `${moveCount(moves)} schneller, und es gibt noch einen Stern.`,
  notOpen: (number) =>
    `Level ${format.number(number)} ist für dich noch nicht offen, also bringt dieses Spiel keine Sterne auf der Karte.`,
  assisted: 'Mit Hilfe, doch die Sterne gehören dir trotzdem.',
  newRegion: (region) => `Vor dir: ${region}`,
  nextLevel: 'Nächstes Level',
}
