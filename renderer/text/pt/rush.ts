import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const rush: Catalogue['rush'] = {
  camps: {
    shore: 'A praia',
    forest: 'A floresta',
    ruins: 'As ruínas',
    glacier: 'A geleira',
    peaks: 'Os picos',
    aurora: 'A aurora boreal',
    stars: 'As estrelas',
  },
  newBest: 'Novo recorde!',
  level: 'Mais um e é recorde!',
  toBest: (count) => `A ${format.number(count)} do seu recorde`,
  inARow: (count) => `${format.number(count)} seguidos`,

  solved: (count) => format.plural(count, { one: 'enigma resolvido', other: 'enigmas resolvidos' }),
  tryMissed: 'Refazer erros',
}
