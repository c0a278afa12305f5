import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const medals: Catalogue['medals'] = {
  title: 'Medalhas',
  medal: 'Medalha',
  none: 'Sem medalha',
  names: { bronze: 'Bronze', silver: 'Prata', gold: 'Ouro', diamond: 'Diamante' },
  full: {
    bronze: 'Medalha de bronze',
    silver: 'Medalha de prata',
    gold: 'Medalha de ouro',
    diamond: 'Medalha de diamante',
  },
  picture: {
    won: (medal) => medal,
    hollow: (medal) => `${medal}, com ajuda`,
    ahead: (medal) => `${medal}, ainda por ganhar`,
  },
  target: (medal, score) => `${medal} com ${format.number(score)}`,
  toGo: (points, medal) => `${format.number(points)} para ${medal}`,
  allWon: 'Todas as medalhas ganhas',
  finding: 'Os robôs estão jogando…',
  passed: (medal) => `${medal}!`,

  bot: 'Robô',
  aBot: (name) => `${name} (robô)`,
  race: 'Corrida com robô',
  raceHelp: {
    fresh: 'Um tabuleiro novo, jogado lado a lado. Sua pontuação conta como sempre.',
    given: 'Este tabuleiro, jogado lado a lado.',
    seen: 'Você já viu este tabuleiro, então sua partida será com ajuda.',
  },
  warmingUp: (name) => `${name} está se aquecendo…`,
  styles: {
    clock: {
      bronze: 'Qualquer combinação, a cada dois segundos',
      silver: 'A maior combinação que vê, a cada dois segundos',
      gold: 'A melhor jogada dele, a cada dois segundos',
      diamond: 'A melhor jogada dele, a cada segundo',
    },
    moves: {
      bronze: 'Qualquer combinação',
      silver: 'A maior combinação que vê',
      gold: 'A maior combinação e a melhor jogada dele, alternadas',
      diamond: 'Sempre a melhor jogada dele',
    },
    classic: {
      bronze: 'Qualquer combinação',
      silver: 'A combinação mais alta',
      gold: 'Joga no alto, e pensa bem se restam poucas jogadas',
      diamond: 'Sempre a melhor jogada dele',
    },
    collapse: {
      bronze: 'Sempre o maior grupo',
      silver: 'Guarda uma cor para o fim',
      gold: 'Guarda uma cor e fica com a melhor de 100 tentativas',
      diamond: 'Iguala o par',
    },
  },
}
