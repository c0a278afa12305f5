import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const stages: Catalogue['stages'] = {
  stage: 'Palier',
  numbered: (stage) => `Palier ${format.number(stage)}`,
  toNext: 'Progression vers le palier suivant',
  multiplier: (stage) => `Points ×${stage}`,
  swapsOpen: 'Possibles',
  fewSwaps: (swaps) =>
    format.plural(swaps, { one: 'Un seul coup possible', other: 'Seulement # coups possibles' }),
  keptInHistory: 'Cette partie reste dans l’historique.',
  carried: (score) =>
    `Ses ${format.number(score)} premiers points datent d’avant et ne sont pas vérifiés.`,
  places: { shore: 'Rivage', garden: 'Jardin', peaks: 'Cimes', aurora: 'Aurore' },
  rules: {
    ends: 'La partie finit quand il n’y a plus de coup.',
    advice: 'Aligner en haut dérange le moins la grille.',
    keepWild: 'Un joker gardé peut te sauver.',
    multiplies:
      'Les points remplissent la barre. Chaque barre pleine est un palier, qui multiplie les points par son numéro.',
    harder: (colour, mean) =>
      `Une septième couleur arrive au palier ${colour}. Dès le palier ${mean}, les nouvelles gemmes offrent de moins en moins de coups.`,
    endless: 'Il y a toujours un coup, et la partie t’attend aussi longtemps qu’il faut.',
    scenery: 'Chaque barre pleine apporte un autre paysage et une autre musique.',
  },
}
