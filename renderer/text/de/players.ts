import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const players: Catalogue['players'] = {
  add: 'Neuer Spieler',
  edit: 'Ändern',
  editTitle: 'Spieler ändern',
  renameHelp: 'Auch mit neuem Namen bleiben Spiele, Sterne und Wertung.',
  isHere: (name) => `${name} spielt hier schon. Mit OK geht es so weiter.`,
  taken: (name) => `So heißt schon ${name}. Mit „Vereinen“ werden beide zu einem Spieler.`,
  gem: 'Stein',
  colour: 'Farbe',
  colours: {
    rose: 'Rosa',
    peach: 'Pfirsich',
    lemon: 'Gelb',
    mint: 'Grün',
    sky: 'Blau',
    lilac: 'Flieder',
  },
  gentle: 'Sanft',
  gentleHelp:
    'Im Spiel kommen Tipps von selbst, Level haben mehr Züge, Wertung und Präzision bleiben verborgen. Spiele bringen Sterne, aber keine Rekorde.',
  merge: 'Vereinen',
  mergeTitle: (name) => `${name} mit jemandem vereinen?`,
  mergeInto: 'Mit',
  mergeHelp: (name, into) =>
    `Alle Spiele, Sterne, Rätsel und Level von ${name} gehen an ${into}, und ${name} verschwindet aus der Liste. Nur direkt danach lässt sich das rückgängig machen.`,
  merged: (name, into) => `${name} gehört jetzt zu ${into}.`,
  remove: 'Löschen',
  removeTitle: (name) => `${name} löschen?`,
  removeHelp:
    'Spiele, Sterne, Rätsel und Level gehen mit. In den Einstellungen holst du unter „Gelöschte Spiele“ alles zurück.',
  removed: (name) => `${name} wurde gelöscht.`,
  withAll: (name, games) => `${name} (${games} und alles Übrige)`,
  wasPutBack: 'Der Spieler ist wieder da.',
  deleteTheirs: (name) => `Dieses Spiel von ${name} löschen?`,
  unfinished: 'Offene Spiele',
  spoilsUnfinished:
    'Du hast auf diesem Brett ein Spiel offen. Wenn du das Brett jetzt ansiehst, gilt es als Spiel mit Hilfe.',
  giveUp: 'Aufgeben',
  household: 'Ergebnisse aller Spieler',
  bests: 'Bestwert jedes Spielers',
  raceGame: (name, score) => `Duell gegen ${format.number(score)} von ${name}`,
  heldBy: (name) => `von ${name}`,
  newOwnBest: 'Dein bestes Spiel bisher!',
  lastTry: {
    name: 'vorhin',
    won: 'Besser als dein letzter Versuch!',
    lost: 'Dein letzter Versuch war besser.',
    scored: (score) => `Er brachte ${format.number(score)}.`,
  },
}
