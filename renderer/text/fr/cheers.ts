import type { Catalogue } from '../en/index.ts'

export const cheers: Catalogue['cheers'] = {
  praise: ['Superbe\u00a0!', 'Éblouissant\u00a0!', 'Prodigieux\u00a0!'],
  bonus: 'Impeccable\u00a0!',
  ready: 'Prêts…',
  go: 'Partez\u00a0!',
}
