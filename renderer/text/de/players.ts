import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const players: Catalogue['players'] = {
  add: 'Neuer Spieler',
  yourName: 'Wie heißt du?',
  joins: (name) => `${name} spielt hier schon. Mit OK kommen deine Spiele dazu.`,
  edit: 'Ändern',
  editTitle: 'Spieler ändern',
  renameHelp: 'Auch mit neuem Namen bleiben Spiele, Sterne und Wertung.',
  isHere: (name) => `${name} spielt hier schon. Mit OK wechselst du dorthin.`,
  taken: (name) => `So heißt schon ${name}. Ist das dieselbe Person, wähle „Vereinen“.`,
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
    'Tipps kommen im Spiel von selbst, Level haben mehr Züge, Wertung und Präzision sind ausgeblendet. Du bekommst Sterne, aber keine Rekorde.',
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
    'Du hast auf diesem Brett ein Spiel offen. Wenn du jetzt spickst, gilt es als „mit Hilfe“.',
  giveUp: 'Aufgeben',
  household: 'Ergebnisse aller Spieler',
  bests: 'Rekord jedes Spielers',
  raceGame: (name, score) => `Rennen gegen ${name} (${format.number(score)})`,
  heldBy: (name) => `von ${name}`,
  newOwnBest: 'Dein bestes Spiel bisher!',
  lastTry: {
    name: 'vorhin',
    won: 'Besser als dein letzter Versuch!',
    lost: 'Dein letzter Versuch war besser.',
    scored: (score) => `Er brachte ${format.number(score)}.`,
  },
}
