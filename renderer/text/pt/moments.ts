import type { Special } from 'gemfall-core/internal/board'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const ONE: Record<Special, string> = { line: 'um raio', bomb: 'uma bomba', wild: 'um curinga' }

export const moments: Catalogue['review']['moments'] = {
  title: 'Os momentos decisivos',
  everything: 'Todas as jogadas e números',
  better: 'Melhor',
  nice: 'Boa!',
  hidden: 'Há uma jogada melhor aqui. Você consegue achar?',
  lessons: {
    pair: 'Troque estas duas especiais entre si para uma grande explosão.',
    makes: (special) => `Troque aqui para criar ${ONE[special]}.`,
    fires: (special) => `Troque aqui para ativar ${ONE[special]}.`,
    keeps: (special) => `Troque aqui e guarde ${ONE[special]} para depois.`,
    'set-up': (special) =>
      `Troque duas vezes aqui para criar ${special ? ONE[special] : 'uma combinação melhor'}.`,
    'more-gems': (count) => `Troque aqui para tirar ${format.number(count)} joias de uma vez.`,
    cascade: (count) =>
      `Troque aqui, e as joias que caem fazem uma cadeia de ${format.number(count)}.`,
    'richer-cascade': 'Troque aqui, e as joias que caem rendem mais.',
    'side-by-side': 'Troque aqui para juntar duas especiais.',
    refill: 'Troque aqui para as joias novas combinarem mais.',
    'other-end': 'Troque as mesmas joias, mas comece pela outra.',
    better: 'Troque aqui, que vale mais.',
    'leaves-moves': 'Troque aqui para sobrarem mais jogadas.',
    'ends-game': 'Troque aqui para a partida continuar.',
    joins: (count) => `Tire estas primeiro para juntar um grupo de ${format.number(count)}.`,
    'saves-colour': (count, colour) =>
      `Guarde a cor ${colour} para um grupo de ${format.number(count)}.`,
    'larger-group': (count) => `Comece aqui para formar um grupo de ${format.number(count)}.`,
    strands: (colour) => `Comece aqui para não deixar sozinha uma joia da cor ${colour}.`,
    clears: 'Comece aqui, e dá para limpar o tabuleiro todo.',
    'lesser-groups': 'Comece aqui para aproveitar melhor os grupos pequenos.',
    'carries-on': 'Troque aqui, e as próximas joias continuam a cadeia.',
    'sets-up': 'Troque primeiro aqui para preparar uma segunda troca melhor.',
    leaves: (rival) => `Troque aqui para deixar menos pontos para ${rival}.`,
    'leaves-special': (rival) => `Troque aqui para deixar ${rival} sem uma especial.`,
    wins: 'Troque aqui para vencer o duelo.',
  },
  forGoal: (goal) => ({
    wins: 'Troque aqui para vencer a fase.',
    more: `Troque aqui para avançar mais na meta “${goal}”.`,
    lowers: 'Troque aqui para descer mais as relíquias.',
    opens: 'Troque aqui para abrir o caminho.',
    'cuts-moss': 'Troque aqui para cortar o musgo, e ele não cresce.',
    prepares: `Troque aqui para preparar uma jogada para a meta “${goal}”.`,
  }),
  feats: {
    won: 'Esta troca venceu a fase!',
    'set-up': 'Primeiro preparar, depois combinar: bem pensado!',
    makes: (special) => `Bem visto: cria ${ONE[special]}!`,
    fires: (special) => `Boa hora para ativar ${ONE[special]}!`,
    goals: 'Bem a troca que as metas pediam!',
    group: (count) => `Boa hora para tirar este grupo de ${format.number(count)}!`,
    scores: (count) => `Bem visto: rende ${format.number(count)} pontos!`,
    sound: 'Uma boa escolha num tabuleiro difícil.',
    hint: 'Esta foi a dica que achou, então procure outras parecidas.',
  },
}
