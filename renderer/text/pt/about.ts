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
