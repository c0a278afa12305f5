import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const rush: Catalogue['rush'] = {
  camps: {
    shore: 'La playa',
    forest: 'El bosque',
    ruins: 'Las ruinas',
    glacier: 'El glaciar',
    peaks: 'Las cumbres',
    aurora: 'La aurora boreal',
    stars: 'Las estrellas',
  },
  newBest: '¡Nuevo récord!',
  level: '¡Uno más y es récord!',
  toBest: (count) => `A ${format.number(count)} de tu récord`,
  inARow: (count) => `${format.number(count)} seguidos`,

  solved: (count) => format.plural(count, { one: 'puzle resuelto', other: 'puzles resueltos' }),
  tryMissed: 'Repetir fallos',
}
