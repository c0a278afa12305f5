import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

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
  whatNext: 'Als Nächstes',
  streak: (days) => `${days} in Folge`,
  startStreak: 'Starte eine Serie',
  keepStreak: (days) => `${days} in Folge: Bleib dran`,
  dailiesPlayed: (played, count) => `Heute ${played} von ${count} gespielt`,
  nextMedal: (target) => `Ziel: ${target}`,
  saved: (score) => `Pausiert bei ${format.number(score)}`,
  changePlayer: 'Spieler wechseln',
  whoIsPlaying: 'Wer spielt?',
  name: 'Name',
  nameHelp:
    'Er steht neben deinen Punkten und bleibt auf diesem Computer. Du kannst ihn auch weglassen.',
  nameTooLong: (limit) => `Zu lang: höchstens ${format.number(limit)} Zeichen.`,
  goodbye: (name) => `Bis bald, ${name}!`,
  unfinished: 'Ein Spiel läuft noch',
  unfinishedHelp: (score) =>
    `Du hast ${format.plural(score, { one: '# Punkt', other: '# Punkte' })}. Ein neues Spiel ersetzt es.`,
}
