import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const moveCount = (moves: number): string => format.plural(moves, { one: '# Zug', other: '# Züge' })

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
  lockedHelp: 'Drei ungelöste Level sind zugleich offen. Gewinne eines, um das nächste zu öffnen.',
  unfinished: 'angefangen',
  play: 'Spielen',
  playLevel: (level) => `Spielen: ${level}`,
  continueLevel: (level) => `Weiter: ${level}`,
  best: (score) => `Dein Rekord: ${format.number(score)}`,
  starScores: (second, third) =>
    `Ein Sieg bringt einen Stern, ${format.number(second)} Punkte den zweiten und ${format.number(third)} den dritten.`,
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
    hole: 'Steine fallen durch ein Loch hindurch, und eine Reihe kann es nicht überqueren.',
    frost: 'Frost liegt unter den Steinen. Räume einen Stein darauf ab, um eine Schicht zu lösen.',
    rock: 'Fels lässt sich nicht tauschen. Eine Reihe daneben oder eine Explosion bricht ihn. Beschlagener Fels braucht zwei Treffer.',
    relic:
      'Bring jedes Relikt ans untere Ende seiner Spalte, indem du die Steine darunter abräumst.',
    cage: 'Ein Stein im Käfig sitzt fest. Bilde dort eine Reihe mit ihm oder sprenge den Käfig.',
    moss: 'Eine Reihe daneben oder eine Explosion entfernt Moos. Entfernt ein Zug keines, wächst es.',
  },
  fixed: 'Das lässt sich nicht bewegen.',
  broke: (things) => `Getroffen: ${format.list(things)}.`,
  grew: (cell) => `Moos hat ${cell} überwuchert.`,
  ending: (moves) =>
    `Du hast ${moveCount(moves)} für die Ziele. Jeder übrige Zug wird zu einem Strahl und zündet.`,

  goals: 'Ziele',
  goal: {
    collect: (colour) => `Sammle Steine (${colour})`,
    make: (special) => `Baue Spezialsteine (${special})`,
    fire: (special) => `Zünde Spezialsteine (${special})`,
    pair: 'Tausche zwei Spezialsteine',
    score: 'Sammle Punkte',
    combo: 'Erreiche eine Kombo',
    clear: 'Leere das Brett',
    frost: 'Löse den Frost',
    rock: 'Zerbrich die Felsen',
    relic: 'Bring die Relikte nach unten',
    cage: 'Öffne die Käfige',
    moss: 'Entferne das Moos',
  },
  toGo: (goal, left) =>
    left > 0 ? `${goal}: noch ${format.number(left)}.` : `${goal}: geschafft.`,

  endHelp: 'Das Level gilt dann als verloren.',
  deleteHelp: 'Sterne, die kein anderes Spiel geholt hat, verschwinden mit ihm.',
  met: 'Ziele erreicht!',
  won: 'Level geschafft!',
  outOfMoves: 'Keine Züge mehr',
  stuck: 'Kein Zug ist möglich',
  stopped: 'Diesmal nicht',
  notWon: 'Nicht gewonnen',
  left: 'Was noch fehlte',
  reviewHelp: 'Die Analyse zeigt, welche Züge den Sieg gekostet haben.',
  spare: (moves) => (moves === 0 ? 'Mit dem allerletzten Zug!' : `${moveCount(moves)} übrig.`),
  nextStar: (points) => `Noch ${format.number(points)} bis zum nächsten Stern.`,
  notOpen: (number) =>
    `Level ${format.number(number)} ist für dich noch nicht offen, also bringt dieses Spiel keine Sterne auf der Karte.`,
  assisted: 'Mit Hilfe, doch die Sterne gehören dir trotzdem.',
  newRegion: (region) => `Vor dir: ${region}`,
  nextLevel: 'Nächstes Level',
}
