import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const scores: Catalogue['scores'] = {
  mode: 'Modus',
  table: 'Optionen',
  rank: 'Platz',
  name: 'Name',
  date: 'Datum',
  replay: 'Replay',
  empty: 'Noch keine Rekorde. Stell den ersten auf!',
  watchGame: (score) =>
    `Spiel mit ${format.plural(score, { one: '# Punkt', other: '# Punkten' })} ansehen`,
}

export const share: Catalogue['share'] = {
  openTitle: 'Geteiltes Brett spielen',
  openHelp:
    'Füge einen Spiel-, Level- oder Rätselcode ein oder öffne eine Datei. Du kannst Dateien auch ins Fenster ziehen.',
  code: 'Spielcode',
  play: 'Spielen',
  openFile: 'Datei öffnen…',
  shareTitle: 'Dieses Spiel teilen',
  codeHelp: 'Mit diesem Code bekommen alle dasselbe Brett.',
  copyCode: 'Code kopieren',
  copyResult: 'Ergebnis kopieren',
  export: 'Exportieren…',
  exported: (file) => `Gespeichert als ${file}.`,
  result: (mode, score) =>
    `${mode}: ${format.plural(score, { one: '# Punkt', other: '# Punkte' })}`,
  resultCode: (code) => `Spiel dasselbe Brett: ${code}`,
  verified: 'Geprüft',
  verifiedHelp:
    'Die Züge ergeben wirklich diese Punkte. Wer gespielt hat und mit welcher Hilfe, bleibt offen.',
  race: 'Rennen',
}
