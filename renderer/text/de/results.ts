import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const results: Catalogue['results'] = {
  title: 'Ergebnis',
  sessionBest: 'Sitzungsrekord',
  allTimeBest: 'Gesamtrekord',
  largestCombo: 'Größte Kombo',
  largestGroup: 'Größte Gruppe',
  newRecord: 'Neuer Gesamtrekord!',
  newSessionRecord: 'Dein Rekord in dieser Sitzung!',
  assistedBy: (reasons) => `Mit Hilfe (${format.list(reasons)}): gespeichert, aber kein Rekord.`,
  assists: {
    gentle: 'Sanft',
    'show-me': 'Zeig’s mir',
    undo: 'Rückgängig',
    hint: 'Tipp',
    seen: 'bekanntes Brett',
  },
  notStored:
    'Dieses Ergebnis ist noch nicht gespeichert. Gemfall versucht es weiter, solange es läuft.',
  rival: (name, score) =>
    `${name} hat ${format.plural(score, { one: '# Punkt', other: '# Punkte' })} geholt.`,
  bestMove: 'Bester Zug',
  replayBestMove: (move, points) =>
    `Besten Zug noch einmal zeigen: Zug ${format.number(move)}, er brachte ${format.number(points)}`,
  won: (name) => `Du hast ${name} geschlagen!`,
  lost: (name) => `Diesmal gewinnt ${name}.`,
  drawn: 'Unentschieden!',
  playAgain: 'Neue Runde',
  sameDeal: 'Selbes Brett',
  share: 'Teilen',
  more: 'Mehr',
  lesson: (title) => `Lektion: ${title}`,
  tipFor: (name) => `Ein Tipp für ${name}`,
  thinking: 'Deine Züge werden angeschaut …',
  noAdvice: 'Diesmal gibt es keinen Tipp.',
  notRecorded: 'Du hast nicht gezogen, also gibt es nichts zu speichern.',
}
