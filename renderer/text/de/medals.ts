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
  allWon: 'Alle Ziele erreicht',
  finding: 'Die Bots spielen…',
  passed: (medal) => `${medal}!`,

  bot: 'Bot',
  aBot: (name) => `${name} (Bot)`,
  race: 'Duell mit einem Bot',
  raceHelp: {
    fresh: 'Ein neues Brett, Seite an Seite gespielt. Deine Punkte zählen wie immer.',
    given: 'Dieses Brett, Seite an Seite gespielt.',
    seen: 'Du kennst dieses Brett schon, darum gilt dein Spiel als Spiel mit Hilfe.',
  },
  warmingUp: (name) => `${name} wärmt sich auf…`,
  styles: {
    clock: {
      bronze: 'Irgendein Treffer, alle zwei Sekunden',
      silver: 'Der größte Treffer in Sicht, alle zwei Sekunden',
      gold: 'Der Zug der Engine, alle zwei Sekunden',
      diamond: 'Der Zug der Engine, jede Sekunde',
    },
    moves: {
      bronze: 'Irgendein Treffer',
      silver: 'Der größte Treffer in Sicht',
      gold: 'Abwechselnd der größte Treffer und der Zug der Engine',
      diamond: 'Immer der Zug der Engine',
    },
    classic: {
      bronze: 'Irgendein Treffer',
      silver: 'Der oberste Treffer',
      gold: 'Von oben, und der Zug der Engine, wenn wenige bleiben',
      diamond: 'Immer der Zug der Engine',
    },
    collapse: {
      bronze: 'Immer die größte Gruppe',
      silver: 'Spart eine Farbe bis zuletzt auf',
      gold: 'Spart eine Farbe auf und nimmt den besten von 100 Versuchen',
      diamond: 'Spielt Par',
    },
  },
}
