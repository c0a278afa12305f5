import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const workshop: Catalogue['workshop'] = {
  title: 'Werkstatt',
  mine: 'Meine Level',
  levelsOf: (name) => `Level von ${name}`,
  empty: 'Bau dein eigenes Level',
  emptyHelp:
    'Male ein Brett, spiel es und schick es weiter. Hier warten auch die Level, die du geschickt bekommst.',
  sent: 'Für dich',
  notFinished: 'Nicht fertig',
  notFinishedHelp: 'Dieses Level ist nicht fertig. Beim Bearbeiten siehst du, was fehlt.',
  waits: 'Spiel wartet',
  page: (page) => `Seite ${format.number(page)}`,
  previous: 'Vorige Seite',
  next: 'Nächste Seite',
  find: 'Level suchen',
  findHelp: 'Tippe einen Teil des Namens.',
  showAll: 'Alle zeigen',
  noneFound: 'Kein Level heißt so.',

  newLevel: 'Neues Level',
  untitled: 'Mein Level',
  startEmpty: 'Leer anfangen',
  fromLevel: 'Aus einem Level',
  whose: 'Wessen Level',
  surprise: 'Überrasch mich',
  surpriseHelp: 'Ein ganz neues Level, nur für dich. Wie schwer?',
  difficulties: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer' },
  enterCode: 'Code eingeben',
  making: 'Ein Level entsteht…',
  settingStars: 'Die Sterne werden gesetzt…',

  edit: 'Bearbeiten',
  send: 'Senden',
  copy: 'Kopieren',
  copied: (name) => `„${name}“ ist jetzt bei deinen Leveln.`,
  rename: 'Umbenennen',
  renameHelp: 'Die Sterne bleiben.',
  delete: 'Löschen',
  deleted: (name) => `„${name}“ ist gelöscht.`,
  makeMine: 'Selbst umbauen',
  received: 'Dieses Level liegt für dich in der Werkstatt.',

  toEditor: 'Zum Editor',
  record: { own: 'Dein neuer Rekord!', household: 'Besser als alle anderen hier!' },
}
