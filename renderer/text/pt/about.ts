import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const about: Catalogue['about'] = {
  intro:
    'Três jogos de joias em que cada partida é um replay: assista, veja o que deixou passar, desafie ou compartilhe. O Gemfall funciona offline e não envia nada.',
  version: (version) => `Versão ${version}`,
  gemmatch:
    'Troque uma joia com qualquer das oito vizinhas. A troca vale mesmo sem combinar, e assim você prepara grandes cadeias. Três cores novas entram ao longo dos dois minutos.',
  blitz:
    'Troque joias na horizontal ou na vertical para alinhar três ou mais. Você tem um minuto. Continue enquanto elas caem: cada onda de uma cadeia vale mais.',
  collapse: `Escolha um grupo de duas ou mais joias que se toquem. Um grupo de n vale (n\u00a0−\u00a02)², e o tabuleiro limpo, mais ${format.number(1000)}. Não há relógio: tente superar o par.`,
  gems: 'As joias',
  specials: 'Joias especiais',
  special: {
    line: { title: 'Raio', text: 'Surge ao alinhar quatro. Elimina uma linha ou uma coluna.' },
    bomb: {
      title: 'Bomba',
      text: 'Surge de duas combinações cruzadas. Elimina tudo ao redor da sua combinação.',
    },
    wild: {
      title: 'Curinga',
      text: 'Surge ao alinhar cinco. Combina com qualquer cor e elimina essa cor.',
    },
  },
  pairs: 'Troque duas especiais',
  pair: {
    'line+line': 'Uma linha e uma coluna',
    'line+bomb': 'Três linhas e três colunas',
    'line+wild': 'Cada joia dessa cor vira um raio',
    'bomb+bomb': 'Uma explosão de cinco por cinco',
    'bomb+wild': 'Cada joia dessa cor vira uma bomba',
    'wild+wild': 'O tabuleiro inteiro',
  },
}

export const keys: Catalogue['keys'] = {
  title: 'Teclas',
  action: 'Ação',
  keyboard: 'Teclado',
  gamepad: 'Controle',
  move: 'Mover; trocar a joia escolhida',
  diagonal: 'Na diagonal, no Gem Match',
  select: 'Escolher, eliminar ou acionar',
  back: 'Soltar ou voltar',
  turn: 'Mudar um número, controle deslizante ou lista',
  step: 'Controle anterior ou seguinte',
  shift: 'Shift',
  capitals: 'Maiúsculas',
  erase: 'Apagar',
  thisList: 'Esta lista',
  space: 'Espaço',
  enter: 'Enter',
  escape: 'Esc',
  control: 'Ctrl',
  stick: 'Direcional',
}
