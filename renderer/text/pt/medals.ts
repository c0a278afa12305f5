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
  allWon: 'Todas as metas superadas',
  finding: 'Os robôs estão jogando…',
  passed: (medal) => `${medal}!`,

  bot: 'Robô',
  aBot: (name) => `${name} (robô)`,
  race: 'Duelo com um robô',
  raceHelp: {
    fresh: 'Um tabuleiro novo, jogado lado a lado. Sua pontuação conta como sempre.',
    given: 'Este tabuleiro, jogado lado a lado.',
    seen: 'Você já viu este tabuleiro, então sua partida será com ajuda.',
  },
  warmingUp: (name) => `${name} está se aquecendo…`,
  styles: {
    clock: {
      bronze: 'Qualquer combinação, a cada dois segundos',
      silver: 'A maior combinação à vista, a cada dois segundos',
      gold: 'A jogada do motor, a cada dois segundos',
      diamond: 'A jogada do motor, a cada segundo',
    },
    moves: {
      bronze: 'Qualquer combinação',
      silver: 'A maior combinação à vista',
      gold: 'A maior combinação e a jogada do motor, alternadas',
      diamond: 'Sempre a jogada do motor',
    },
    classic: {
      bronze: 'Qualquer combinação',
      silver: 'A combinação mais alta',
      gold: 'Por cima, e a jogada do motor quando restam poucas',
      diamond: 'Sempre a jogada do motor',
    },
    collapse: {
      bronze: 'Sempre o maior grupo',
      silver: 'Guarda uma cor para o fim',
      gold: 'Guarda uma cor e fica com a melhor de 100 tentativas',
      diamond: 'Joga o par',
    },
  },
}
