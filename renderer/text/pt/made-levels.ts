import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const madeLevels: Catalogue['madeLevels'] = {
  daily: 'Fase do dia',
  rule: 'Vale a sua melhor tentativa.',
  week: 'A fase de segunda é a mais fácil, e a de domingo a mais difícil.',
  tries: (count) => format.plural(count, { one: '# tentativa', other: '# tentativas' }),

  beyond: 'Além da Coroa',
  beyondHelp: 'O caminho continua, com fases novas sem fim.',
  goOn: 'Seguir em frente',
  stars: (count) => format.plural(count, { one: '# estrela', other: '# estrelas' }),
  earlier: 'Fases anteriores',
  later: 'Fases seguintes',
  farBack: (count) => `${format.number(count)} fases para trás`,
  farOn: (count) => `${format.number(count)} fases para a frente`,

  notOpen: (title) => `Você ainda não liberou “${title}”, então ela conta como uma fase recebida.`,
  notTheOne: (title) => `Esta não é a verdadeira “${title}”, então conta como uma fase recebida.`,
}
