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
    advice: 'Aligne en haut\u00a0: moins de gemmes bougent.',
    keepWild: 'Garde un joker en cas de blocage.',
    multiplies:
      'Remplis la barre pour passer au palier suivant. Le palier 2 compte ×2, le 3 compte ×3, et ainsi de suite.',
    harder: (colour, mean) =>
      `Une septième couleur arrive au palier ${colour}. Dès le palier ${mean}, les nouvelles gemmes offrent de moins en moins de coups.`,
    endless: 'Il y a toujours un coup, et tu reviens quand tu veux.',
    scenery: 'Remplis la barre pour changer de paysage et de musique.',
  },
}
