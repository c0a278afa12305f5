import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'
import { whoseSwap } from './review.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# ponto', other: '# pontos' })

export const duelReview: Catalogue['duelReview'] = {
  lead: 'A vantagem',
  unnamed: { 0: 'Jogador 1', 1: 'Jogador 2' },
  upTo: (lead) => `até ${lead}`,
  ledBy: (name, count) => `${name} chegou a liderar por ${points(count)}.`,
  neverLed: (name) => `${name} nunca liderou.`,
  turningPoint: 'Momento decisivo',
  turnedAt: (swap) => `O momento decisivo veio na jogada ${format.number(swap)}.`,
  turned: {
    'took-lead': (name, count) => `${name} passou à frente com ${points(count)}.`,
    'pulled-away': (name, count) => `${name} abriu vantagem com ${points(count)}.`,
    'caught-up': (name, count) => `${name} recuperou ${points(count)}.`,
  },
  net: 'Saldo',
  scores: (count) => `Faz\u00a0${format.number(count)}`,
  scoresTwice: (first, second) => `Faz ${format.number(first)}, depois ${format.number(second)}`,
  leaves: (count) => `Deixa\u00a0${format.number(count)}`,
  upset: 'As joias novas mudam isso',
  about:
    'O saldo é o que você faz no turno menos o que seu rival pode fazer depois, se ninguém errar. Só contam as joias que você vê.',
  whose: 'Jogadas de',
  theirs: (name) => `Jogada de ${name}`,
  onlyJudged: (name) => `Aqui só são avaliadas as jogadas de ${name}.`,
  secondSwap: 'Melhor segunda troca',
  reply: (name) => `Melhor resposta de ${name}`,
  reasons: (by) => ({
    'carries-on': (count) => `As próximas joias continuam a cadeia, até ${points(count)}.`,
    'sets-up': (count, instead) =>
      `Prepara ${points(count)} para a segunda troca, e não ${format.number(instead)}.`,
    leaves: (count, instead, other) =>
      `Deixa ${points(count)} para ${other}, e não ${format.number(instead)}.`,
    'leaves-special': (specials, other) =>
      `${whoseSwap(by)} deixa ${format.list(specials)} para ${other}.`,
    wins: 'Vence o duelo, haja o que houver.',
    'threw-away': `${whoseSwap(by)} deixou escapar a vitória certa.`,
  }),
  taken: {
    less: (other, count, left) =>
      `Na partida, ${other} fez ${format.number(count)} de ${format.number(left)}.`,
    all: (other, count) => `Na partida, ${other} levou todos os ${format.number(count)}.`,
    more: (other, count) =>
      `Na partida, ${other} fez ${format.number(count)}, graças às joias novas.`,
  },
  habitWorth: (count) => `vale uns ${points(count)}`,
  habits: {
    'gems-to-come': {
      title: 'Olhe as próximas joias',
      how: 'Elas caem nos espaços e podem continuar uma cadeia.',
    },
    'both-swaps': {
      title: 'Planeje as duas trocas',
      how: 'Uma troca pequena pode preparar outra grande.',
    },
    replies: {
      title: 'Veja o que você deixa',
      how: 'Antes de trocar, imagine o tabuleiro que fica para o seu rival.',
    },
  },
}
