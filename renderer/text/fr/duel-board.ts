import type { Catalogue } from '../en/index.ts'

export const duelBoard: Catalogue['duelBoard'] = {
  sight: 'Gemmes à venir',
  column: (column, gems) => `Colonne ${column}\u00a0: ${gems.join(', ') || 'plus aucune'}`,
  howToRead:
    'Haut, depuis la rangée du haut, lit les gemmes à venir d’une colonne, la prochaine d’abord.',
  place: (swap, swaps) => `Après l’échange ${swap} sur ${swaps}.`,
  readKey: 'Duel\u00a0: entendre les gemmes à venir, depuis la rangée du haut',
}
