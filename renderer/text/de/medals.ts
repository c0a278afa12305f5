import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const medals: Catalogue['medals'] = {
  title: 'Medaillen',
  medal: 'Medaille',
  none: 'Keine Medaille',
  names: { bronze: 'Bronze', silver: 'Silber', gold: 'Gold', diamond: 'Diamant' },
  full: {
    bronze: 'Bronzemedaille',
    silver: 'Silbermedaille',
    gold: 'Goldmedaille',
    diamond: 'Diamantmedaille',
  },
  picture: {
    won: (medal) => medal,
    hollow: (medal) => `${medal}, mit Hilfe`,
    ahead: (medal) => `${medal}, noch nicht gewonnen`,
  },
  target: (medal, score) => `${medal} ab ${format.number(score)}`,
  toGo: (points, medal) => `${format.number(points)} bis ${medal}`,
  allWon: 'Alle Medaillen!',
  finding: 'Die Bots spielen…',
  passed: (medal) => `${medal}!`,

  bot: 'Bot',
  aBot: (name) => `${name} (Bot)`,
  race: 'Rennen gegen Bot',
  raceHelp: {
    fresh: 'Ein neues Brett, Seite an Seite gespielt. Deine Punkte zählen wie immer.',
    given: 'Dieses Brett, Seite an Seite gespielt.',
    seen: 'Du kennst dieses Brett schon, also gilt dein Spiel als „mit Hilfe“.',
  },
  warmingUp: (name) => `${name} wärmt sich auf…`,
  styles: {
    clock: {
      bronze: 'Irgendein Treffer, alle zwei Sekunden',
      silver: 'Der größte Treffer, den er sieht, alle zwei Sekunden',
      gold: 'Sein bester Zug, alle zwei Sekunden',
      diamond: 'Sein bester Zug, jede Sekunde',
    },
    moves: {
      bronze: 'Irgendein Treffer',
      silver: 'Der größte Treffer, den er sieht',
      gold: 'Abwechselnd der größte Treffer und sein bester Zug',
      diamond: 'Immer sein bester Zug',
    },
    classic: {
      bronze: 'Irgendein Treffer',
      silver: 'Der oberste Treffer',
      gold: 'Weit oben, aber er grübelt, wenn Züge knapp werden',
      diamond: 'Immer sein bester Zug',
    },
    collapse: {
      bronze: 'Immer die größte Gruppe',
      silver: 'Spart eine Farbe bis zuletzt auf',
      gold: 'Spart eine Farbe auf und nimmt den besten von 100 Versuchen',
      diamond: 'Schafft immer Par',
    },
  },
}
