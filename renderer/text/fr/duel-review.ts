import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'
import { whoseSwap } from './review.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# point', other: '# points' })

export const duelReview: Catalogue['duelReview'] = {
  lead: 'L’avance',
  unnamed: { 0: 'Joueur 1', 1: 'Joueur 2' },
  upTo: (lead) => `jusqu’à ${lead}`,
  ledBy: (name, count) => `${name} a eu jusqu’à ${points(count)} d’avance.`,
  neverLed: (name) => `${name} n’a jamais mené.`,
  turningPoint: 'Tournant',
  turnedAt: (swap) => `Le tournant est arrivé au coup ${format.number(swap)}.`,
  turned: {
    'took-lead': (name, count) => `${name} a pris la tête avec ${points(count)}.`,
    'pulled-away': (name, count) => `${name} a creusé l’écart avec ${points(count)}.`,
    'caught-up': (name, count) => `${name} a rattrapé ${points(count)}.`,
  },
  net: 'Gain',
  scores: (count) => `Marque\u00a0${format.number(count)}`,
  scoresTwice: (first, second) => `Marque ${format.number(first)}, puis ${format.number(second)}`,
  leaves: (count) => `Laisse\u00a0${format.number(count)}`,
  upset: 'Les nouvelles gemmes changent ça',
  about:
    'Le gain, c’est ce que marque ton tour, moins ce que ton rival peut marquer ensuite, si vous jouez au mieux. Seules les gemmes visibles comptent.',
  whose: 'Coups analysés',
  theirs: (name) => `${name} joue`,
  onlyJudged: (name) => `Ici, seuls les coups joués par ${name} sont jugés.`,
  secondSwap: 'Meilleur second échange',
  reply: (name) => `${name}\u00a0: meilleure réponse`,
  reasons: (by) => ({
    'carries-on': (count) => `Les gemmes à venir prolongent la chaîne, jusqu’à ${points(count)}.`,
    'sets-up': (count, instead) =>
      `Il prépare ${points(count)} pour le second échange, et non ${format.number(instead)}.`,
    leaves: (count, instead, other) =>
      `Il laisse ${points(count)} à ${other}, et non ${format.number(instead)}.`,
    'leaves-special': (specials, other) =>
      `${whoseSwap(by)} laisse ${format.list(specials)} à ${other}.`,
    wins: 'Il gagne le duel, quoi qu’il arrive.',
    'threw-away': `${whoseSwap(by)} a laissé filer une victoire sûre.`,
  }),
  taken: {
    less: (other, count, left) =>
      `Dans la partie, ${other} a pris ${format.number(count)} sur ${format.number(left)}.`,
    all: (other, count) => `Dans la partie, ${other} a bien pris les ${format.number(count)}.`,
    more: (other, count) =>
      `Dans la partie, ${other} a pris ${format.number(count)}, grâce aux nouvelles gemmes.`,
  },
  habitWorth: (count) => `enjeu\u00a0: env. ${points(count)}`,
  habits: {
    'gems-to-come': {
      title: 'Regarde les gemmes à venir',
      how: 'Elles tombent dans les trous et peuvent prolonger une chaîne.',
    },
    'both-swaps': {
      title: 'Prévois les deux échanges',
      how: 'Un petit premier échange peut en préparer un grand.',
    },
    replies: {
      title: 'Regarde ce que tu laisses',
      how: 'Avant d’échanger, imagine la grille que tu laisses à ton rival.',
    },
  },
}
