import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const common: Catalogue['common'] = {
  back: 'Zurück',
  cancel: 'Abbrechen',
  close: 'Schließen',
  ok: 'OK',
  menu: 'Menü',
  mute: 'Ton aus',
  fullscreen: 'Vollbild',
  score: 'Punkte',
  best: 'Rekord',
  anonymous: 'Gast',
  assisted: 'Mit Hilfe',
  watch: 'Ansehen',
  review: 'Analyse',
  copied: 'Kopiert.',
}

export const modes: Catalogue['modes'] = {
  gemmatch: { title: 'Gem Match', rule: 'Tausche frei, auch ohne Treffer.' },
  blitz: { title: 'Blitz', rule: 'Klassisches Match-3 gegen die Uhr.' },
  collapse: { title: 'Collapse', rule: 'Räume möglichst große Gruppen ab.' },
}

export const board: Catalogue['board'] = {
  name: 'Spielbrett',
  empty: 'leer',
  colours: {
    1: 'Rubin',
    2: 'Saphir',
    3: 'Smaragd',
    4: 'Topas',
    5: 'Amethyst',
    6: 'Bernstein',
    7: 'Perle',
  },
  specials: { line: 'Strahl', bomb: 'Bombe', wild: 'Joker' },
}

export const menu: Catalogue['menu'] = {
  newGame: 'Neues Spiel',
  continue: 'Fortsetzen',
  options: 'Optionen',
  best: (score) => `Rekord ${format.number(score)}`,
  noBest: 'Kein Rekord',
  daily: 'Tagesspiel',
  scores: 'Rekorde',
  history: 'Verlauf',
  statistics: 'Statistik',
  open: 'Öffnen',
  settings: 'Einstellungen',
  about: 'Info',
  exit: 'Beenden',
  changePlayer: 'Namen wechseln',
  whoIsPlaying: 'Wer spielt?',
  name: 'Name',
  nameHelp:
    'Er steht neben deinen Punkten und bleibt auf diesem Computer. Du kannst ihn auch weglassen.',
  nameTooLong: (limit) => `Zu lang: höchstens ${format.number(limit)} Zeichen.`,
  goodbye: (name) => `Bis bald, ${name}!`,
  unfinished: 'Ein Spiel läuft noch',
  unfinishedHelp: (score) =>
    `Es steht bei ${format.plural(score, { one: '# Punkt', other: '# Punkten' })}. Ein neues Spiel ersetzt es.`,
}
