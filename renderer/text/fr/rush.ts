import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const rush: Catalogue['rush'] = {
  camps: {
    shore: 'La plage',
    forest: 'La forêt',
    ruins: 'Les ruines',
    glacier: 'Le glacier',
    peaks: 'Les sommets',
    aurora: 'L’aurore boréale',
    stars: 'Les étoiles',
  },
  newBest: 'Nouveau record\u00a0!',
  level: 'Plus qu’un pour le battre\u00a0!',
  toBest: (count) => `À ${format.number(count)} de ton record`,
  inARow: (count) => `${format.number(count)} d’affilée`,

  solved: (count) => format.plural(count, { one: 'puzzle résolu', other: 'puzzles résolus' }),
  tryMissed: 'Mes erreurs',
}
