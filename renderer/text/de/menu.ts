import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const menu: Catalogue['menu'] = {
  newGame: 'Neues Spiel',
  continue: 'Fortsetzen',
  options: 'Optionen',
  best: (score) => `Rekord ${format.number(score)}`,
  noBest: 'Kein Rekord',
  daily: 'Tagesspiel',
  records: 'Rekorde',
  scores: 'Bestenliste',
  history: 'Verlauf',
  statistics: 'Statistik',
  open: 'Öffnen',
  settings: 'Einstellungen',
  about: 'Info',
  exit: 'Beenden',
  whatNext: 'Als Nächstes',
  next: {
    taste: {
      title: 'Neu hier? Fang hier an',
      line: 'Drei leichte Züge. Ohne Uhr, ohne Verlieren.',
    },
    waits: 'Mach weiter, wo du aufgehört hast.',
    waitsAt: (score) =>
      `Dein Spiel wartet, mit ${format.plural(score, { one: '# Punkt', other: '# Punkten' })}.`,
    daily: (mode) => `${mode} von heute`,
    lesson: 'Eine kurze Lektion für mehr Punkte.',
    duel: (name) => `Ein Duell mit ${name}`,
    duelHelp: 'Abwechselnd auf einem Brett. Gewinnst du?',
    firstLevel: 'Hier beginnt deine Reise. Hol die ersten Sterne!',
    level: 'Auf deiner Reise warten noch mehr Sterne.',
  },
  moreWays: 'Weitere Spiele',
  ways: {
    journey: 'Level, Sterne, eine Karte',
    puzzles: 'Knobeleien und Lektionen',
    daily: 'Jeden Tag neue Bretter',
    workshop: 'Bau dein eigenes Level',
  },
  streak: (days) => `${days} in Folge`,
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
