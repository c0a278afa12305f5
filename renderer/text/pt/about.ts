import type { Catalogue } from '../en/index.ts'

export const about: Catalogue['about'] = {
  intro:
    'Jogos de joias para rever suas partidas, aprender, competir e compartilhar. O Gemfall funciona offline e não envia nada.',
  version: (version) => `Versão ${version}`,
  gems: 'As joias',
  specials: 'Joias especiais',
  special: {
    line: { title: 'Raio', text: 'Alinhe quatro. Elimina uma linha ou uma coluna.' },
    bomb: {
      title: 'Bomba',
      text: 'Forme um L, T ou +. Elimina tudo ao redor da sua combinação.',
    },
    wild: {
      title: 'Curinga',
      text: 'Alinhe cinco. Combina com qualquer cor e elimina essa cor.',
    },
  },
  pairs: 'Troque duas especiais',
  pair: {
    'line+line': 'Uma linha e uma coluna',
    'line+bomb': 'Três linhas e três colunas',
    'line+wild': 'Cada joia dessa cor vira um raio',
    'bomb+bomb': 'Uma explosão de 5×5',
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
  select: 'Escolher, eliminar ou apertar',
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
