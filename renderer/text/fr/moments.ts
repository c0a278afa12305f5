import type { Special } from 'gemfall-core/internal/board'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const ONE: Record<Special, string> = { line: 'un rayon', bomb: 'une bombe', wild: 'un joker' }

export const moments: Catalogue['review']['moments'] = {
  title: 'Les moments clés',
  everything: 'Tous les coups et chiffres',
  better: 'Mieux',
  nice: 'Bravo\u00a0!',
  hidden: 'Il y a un meilleur coup ici. Tu le trouves\u00a0?',
  lessons: {
    pair: 'Échange ces deux spéciales entre elles pour une grosse explosion.',
    makes: (special) => `Échange ici pour créer ${ONE[special]}.`,
    fires: (special) => `Échange ici pour déclencher ${ONE[special]}.`,
    keeps: (special) => `Échange ici, et garde ${ONE[special]} pour plus tard.`,
    'set-up': (special) =>
      `Échange deux fois ici pour créer ${special ? ONE[special] : 'un meilleur alignement'}.`,
    'more-gems': (count) => `Échange ici pour prendre ${format.number(count)} gemmes d’un coup.`,
    cascade: (count) => `Échange ici, et la chute fait une chaîne de ${format.number(count)}.`,
    'richer-cascade': 'Échange ici, et les gemmes qui tombent rapportent plus.',
    'side-by-side': 'Échange ici pour rapprocher deux spéciales.',
    refill: 'Échange ici pour aider les nouvelles gemmes à s’aligner.',
    'other-end': 'Échange les mêmes gemmes, mais en partant de l’autre.',
    better: 'Échange plutôt ici, ça rapporte plus.',
    'leaves-moves': 'Échange ici pour garder plus de coups sur la grille.',
    'ends-game': 'Échange ici pour que la partie continue.',
    joins: (count) => `Prends d’abord celles-ci pour réunir un groupe de ${format.number(count)}.`,
    'saves-colour': (count, colour) =>
      `Réserve la couleur ${colour} pour un groupe de ${format.number(count)}.`,
    'larger-group': (count) => `Commence ici pour bâtir un groupe de ${format.number(count)}.`,
    strands: (colour) => `Commence ici pour ne pas isoler une gemme de couleur ${colour}.`,
    clears: 'Commence ici, et toute la grille peut être vidée.',
    'lesser-groups': 'Commence ici pour mieux profiter des petits groupes.',
    'carries-on': 'Échange ici, et les gemmes à venir prolongent la chaîne.',
    'sets-up': 'Échange d’abord ici pour préparer un meilleur second échange.',
    leaves: (rival) => `Échange ici pour laisser moins de points à ${rival}.`,
    'leaves-special': (rival) => `Échange ici pour priver ${rival} d’une spéciale.`,
    wins: 'Échange ici pour gagner le duel.',
  },
  forGoal: (goal) => ({
    wins: 'Échange ici pour gagner le niveau.',
    more: `Échange ici pour mieux avancer l’objectif «\u00a0${goal}\u00a0».`,
    lowers: 'Échange ici pour faire descendre les reliques plus bas.',
    opens: 'Échange ici pour dégager le passage.',
    'cuts-moss': 'Échange ici pour couper la mousse, qui ne poussera pas.',
    prepares: `Échange ici pour préparer un coup vers l’objectif «\u00a0${goal}\u00a0».`,
  }),
  feats: {
    won: 'Cet échange a gagné le niveau\u00a0!',
    'set-up': 'La préparation, puis l’alignement\u00a0: bien pensé\u00a0!',
    makes: (special) => `Bien vu\u00a0: ça crée ${ONE[special]}\u00a0!`,
    fires: (special) => `Le bon moment pour déclencher ${ONE[special]}\u00a0!`,
    goals: 'Juste l’échange qu’il fallait pour les objectifs\u00a0!',
    group: (count) => `Le bon moment pour prendre ce groupe de ${format.number(count)}\u00a0!`,
    scores: (count) => `Bien vu\u00a0: ça rapporte ${format.number(count)} points\u00a0!`,
    sound: 'Un bon choix sur une grille difficile.',
    hint: 'L’indice a trouvé ce coup, alors cherches-en d’autres comme lui.',
  },
}
