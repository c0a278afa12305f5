import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# point', other: '# points' })

export const duelReview: Catalogue['duelReview'] = {
  lead: 'L’avance',
  unnamed: { 0: 'Premier camp', 1: 'Second camp' },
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
  net: 'Bilan',
  scores: (count) => `Marque\u00a0${format.number(count)}`,
  scoresTwice: (first, second) => `Marque ${format.number(first)}, puis ${format.number(second)}`,
  leaves: (count) => `Laisse\u00a0${format.number(count)}`,
  upset: 'De nouvelles gemmes changent cela',
  about:
    'Le bilan est ce que marque le tour, moins ce que l’autre camp peut marquer ensuite. Seules comptent les gemmes visibles, avec les meilleurs échanges à suivre.',
  whose: 'Coups analysés',
  theirs: (name) => `${name} joue`,
  onlyJudged: (name) => `Ici, seuls les coups joués par ${name} sont jugés.`,
  secondSwap: 'Meilleur second échange',
  reply: (name) => `${name}\u00a0: meilleure réponse`,
  reasons: {
    'carries-on': (count) => `Les gemmes à venir prolongent la chaîne, jusqu’à ${points(count)}.`,
    'sets-up': (count, instead) =>
      `Il prépare ${points(count)} pour le second échange, et non ${format.number(instead)}.`,
    leaves: (count, instead, other) =>
      `Il laisse ${points(count)} à ${other}, et non ${format.number(instead)}.`,
    'leaves-special': (specials, other) =>
      `L’échange joué laisse ${format.list(specials)} à ${other}.`,
    wins: 'Il gagne le duel, quoi qu’il arrive.',
    'threw-away': 'L’échange joué a gâché un duel gagné.',
  },
  taken: {
    less: (other, count, left) =>
      `Dans la partie, ${other} a pris ${format.number(count)} sur ${format.number(left)}.`,
    all: (other, count) => `Dans la partie, ${other} a bien pris les ${format.number(count)}.`,
    more: (other, count) =>
      `Dans la partie, ${other} a pris ${format.number(count)}, plus que ce qui était en vue.`,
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
      how: 'Avant d’échanger, pense à la grille que l’autre camp recevra.',
    },
  },
}
