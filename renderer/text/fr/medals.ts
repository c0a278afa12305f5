import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const medals: Catalogue['medals'] = {
  title: 'Médailles',
  medal: 'Médaille',
  none: 'Pas de médaille',
  names: { bronze: 'Bronze', silver: 'Argent', gold: 'Or', diamond: 'Diamant' },
  full: {
    bronze: 'Médaille de bronze',
    silver: 'Médaille d’argent',
    gold: 'Médaille d’or',
    diamond: 'Médaille de diamant',
  },
  picture: {
    won: (medal) => medal,
    hollow: (medal) => `${medal}, avec aide`,
    ahead: (medal) => `${medal}, pas encore gagnée`,
  },
  target: (medal, score) => `${medal} à ${format.number(score)}`,
  toGo: (points, medal) => `${medal} dans ${format.number(points)}`,
  allWon: 'Toutes les médailles atteintes',
  finding: 'Les robots jouent…',
  passed: (medal) => `${medal}\u00a0!`,

  bot: 'Robot',
  aBot: (name) => `${name} (robot)`,
  race: 'Défier un robot',
  raceHelp: {
    fresh: 'Une nouvelle grille, jouée côte à côte. Ton score compte comme d’habitude.',
    given: 'Cette grille, jouée côte à côte.',
    seen: 'Tu as déjà vu cette grille, donc ta partie sera avec aide.',
  },
  warmingUp: (name) => `${name} s’échauffe…`,
  styles: {
    clock: {
      bronze: 'N’importe quel alignement, toutes les deux secondes',
      silver: 'Le plus grand alignement en vue, toutes les deux secondes',
      gold: 'Son meilleur coup, toutes les deux secondes',
      diamond: 'Son meilleur coup, chaque seconde',
    },
    moves: {
      bronze: 'N’importe quel alignement',
      silver: 'Le plus grand alignement en vue',
      gold: 'Le plus grand alignement, puis son meilleur coup, en alternance',
      diamond: 'Toujours son meilleur coup',
    },
    classic: {
      bronze: 'N’importe quel alignement',
      silver: 'L’alignement le plus haut',
      gold: 'En haut, mais réfléchit bien quand les coups manquent',
      diamond: 'Toujours son meilleur coup',
    },
    collapse: {
      bronze: 'Toujours le plus grand groupe',
      silver: 'Garde une couleur pour la fin',
      gold: 'Garde une couleur et retient le meilleur de 100 essais',
      diamond: 'Fait toujours le par',
    },
  },
}
