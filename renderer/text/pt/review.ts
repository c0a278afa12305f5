import type { Grade } from 'gemfall-core/internal/engine'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const grades: Record<Grade, string> = {
  best: 'Excelente',
  good: 'Boa',
  'set-up': 'Preparação',
  weak: 'Fraca',
  miss: 'Erro',
}
const several: Record<Grade, string> = {
  best: 'Excelentes',
  good: 'Boas',
  'set-up': 'Preparações',
  weak: 'Fracas',
  miss: 'Erros',
}

export const review: Catalogue['review'] = {
  working: 'O motor está analisando a partida…',
  failed: 'O motor não conseguiu concluir a análise.',
  noMoves: 'Esta partida não tem jogadas para analisar.',
  accuracy: 'Precisão',
  pace: 'Jogadas/min',
  waiting: 'Espera',
  ofPar: 'Do par',
  moves: 'Jogadas',
  moveOf: (move, moves) => `Jogada ${format.number(move)} de ${format.number(moves)}`,
  move: (move) => `Jogada ${format.number(move)}`,
  grades,
  counted: (grade, count) => format.plural(count, { one: grades[grade], other: several[grade] }),
  proved: 'A melhor',
  nextOfGrade: 'Ir para a próxima jogada deste tipo',
  played: 'Feita',
  showOnBoard: 'Mostrar no tabuleiro',
  swap: (from, to) => `${from} com ${to}`,
  setUp: (first, second) => `${first}, depois ${second}`,
  pick: (cell, size) => `${format.plural(size, { one: '# joia', other: '# joias' })} em ${cell}`,
  makes: (specials) => `Cria ${format.list(specials)}`,
  missed: (specials) => `Perdeu ${format.list(specials)}`,
  better: (move) => `Melhor: ${move}`,
  gameOf: (moves) => `Ver as ${format.number(moves)} jogadas`,
  midChain: 'Em plena cadeia',
  specials: { line: 'um raio', bomb: 'uma bomba', wild: 'um curinga' },
  worth: 'Valor',
  leadsTo: 'Leva a',
  noneBetter: 'O motor não achou nada melhor.',
  noneExists: 'Não há jogada melhor.',
  wasSetUp: 'Preparou a combinação seguinte.',
  lost: (count) => format.plural(count, { one: '# ponto perdido', other: '# pontos perdidos' }),
  misses: 'Erros mais caros',
  noMisses: 'Sem erros: o motor não achou nenhuma jogada melhor em toda a partida.',
  tryIt: 'Tentar',
  playFromHere: 'Jogar daqui',
  watchFromHere: 'Assistir daqui',
  clearing: {
    cleared: 'O tabuleiro ficou limpo.',
    'still-open': 'Ainda era possível limpar o tabuleiro.',
    never: 'O motor não vê como limpar este tabuleiro.',
  },
  clearingLost: (move) =>
    `Após a jogada ${format.number(move)}, o motor já não vê como limpar o tabuleiro.`,
  aboutSwaps:
    'Uma troca vale o que as joias à vista renderiam, mais um extra pelas especiais. A sorte das joias novas nunca conta.',
  aboutPicks: 'Uma jogada leva à maior pontuação final que o motor acha depois dela.',
}
