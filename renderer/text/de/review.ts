import type { Grade } from 'gemfall-core/internal/engine'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const grades: Record<Grade, string> = {
  best: 'Top-Zug',
  good: 'Gut',
  'set-up': 'Aufbau',
  weak: 'Schwach',
  miss: 'Patzer',
}
const several: Record<Grade, string> = {
  best: 'Top-Züge',
  good: 'Gut',
  'set-up': 'Aufbau',
  weak: 'Schwach',
  miss: 'Patzer',
}

export const review: Catalogue['review'] = {
  working: 'Die Engine geht das Spiel durch…',
  failed: 'Die Engine konnte die Analyse nicht abschließen.',
  noMoves: 'Dieses Spiel hat keine Züge zum Analysieren.',
  accuracy: 'Präzision',
  pace: 'Züge/Min.',
  waiting: 'Warten',
  ofPar: 'Von Par',
  moves: 'Züge',
  moveOf: (move, moves) => `Zug ${format.number(move)} von ${format.number(moves)}`,
  move: (move) => `Zug ${format.number(move)}`,
  grades,
  counted: (grade, count) => format.plural(count, { one: grades[grade], other: several[grade] }),
  proved: 'Bester Zug',
  nextOfGrade: 'Zum nächsten Zug dieser Art',
  played: 'Gespielt',
  showOnBoard: 'Auf dem Brett zeigen',
  swap: (from, to) => `${from} mit ${to}`,
  setUp: (first, second) => `${first}, dann ${second}`,
  pick: (cell, size) => `${format.plural(size, { one: '# Stein', other: '# Steine' })} auf ${cell}`,
  makes: (specials) => `Ergibt ${format.list(specials)}`,
  missed: (specials) => `${format.list(specials)} verpasst`,
  better: (move) => `Besser: ${move}`,
  gameOf: (moves) => `Alle ${format.number(moves)} Züge ansehen`,
  midChain: 'In der Kette',
  specials: { line: 'Strahl', bomb: 'Bombe', wild: 'Joker' },
  worth: 'Wert',
  leadsTo: 'Führt zu',
  noneBetter: 'Die Engine findet nichts Besseres.',
  noneExists: 'Kein Zug ist besser.',
  wasSetUp: 'Er hat den nächsten Treffer vorbereitet.',
  lost: (count) => `${format.plural(count, { one: '# Punkt', other: '# Punkte' })} verschenkt`,
  misses: 'Teuerste Fehler',
  noMisses: 'Keine Fehler: Die Engine findet im ganzen Spiel keinen besseren Zug.',
  tryIt: 'Testen',
  playFromHere: 'Ab hier spielen',
  watchFromHere: 'Ab hier ansehen',
  clearing: {
    cleared: 'Das Brett wurde abgeräumt.',
    'still-open': 'Das Brett hätte sich noch abräumen lassen.',
    never: 'Die Engine findet keinen Weg, dieses Brett abzuräumen.',
  },
  clearingLost: (move) =>
    `Nach Zug ${format.number(move)} findet die Engine keinen Weg mehr, das Brett abzuräumen.`,
  aboutSwaps:
    'Ein Tausch ist so viel wert, wie die sichtbaren Steine bringen, plus Zuschlag für Spezialsteine. Glück beim Nachfüllen zählt nie.',
  aboutPicks: 'Ein Zug führt zum höchsten Endstand, den die Engine danach findet.',
}
