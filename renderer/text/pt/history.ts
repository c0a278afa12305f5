import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const history: Catalogue['history'] = {
  allModes: 'Todos',
  levels: 'Fases',
  today: 'Hoje',
  yesterday: 'Ontem',
  empty: 'Ainda não há partidas. Termine uma para assistir ou analisar aqui.',
  boardFile: 'Tabuleiro importado',
  accuracy: (percent) => `${format.percent(percent)} de precisão`,
  reviewGame: (score) =>
    `Analisar a partida de ${format.plural(score, { one: '# ponto', other: '# pontos' })}`,
  deleteGame: (score) =>
    `Excluir a partida de ${format.plural(score, { one: '# ponto', other: '# pontos' })}`,
  month: 'Ir para o mês',
  newer: 'Partidas mais recentes',
  older: 'Partidas mais antigas',
  range: (first, last, total) =>
    `${format.number(first)}–${format.number(last)} de ${format.number(total)}`,
}
