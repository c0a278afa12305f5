import type { Catalogue } from '../en/index.ts'

export const cheers: Catalogue['cheers'] = {
  praise: ['Prächtig!', 'Glänzend!', 'Juwelenregen!'],
  bonus: 'Blitzblank!',
  ready: 'Achtung…',
  go: 'Los!',
}
