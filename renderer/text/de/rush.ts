import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const rush: Catalogue['rush'] = {
  camps: {
    shore: 'Der Strand',
    forest: 'Der Wald',
    ruins: 'Die Ruinen',
    glacier: 'Der Gletscher',
    peaks: 'Die Gipfel',
    aurora: 'Das Nordlicht',
    stars: 'Die Sterne',
  },
  newBest: 'Neuer Rekord!',
  level: 'Rekord eingestellt!',
  toBest: (count) => `Noch ${format.number(count)} bis zum Rekord`,
  inARow: (count) => `${format.number(count)} in Folge`,

  solved: () => 'Rätsel gelöst',
  tryMissed: 'Fehler üben',
}
