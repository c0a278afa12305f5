import type { Catalogue } from '../en/index.ts'

export const duelBoard: Catalogue['duelBoard'] = {
  sight: 'Gemmes à venir',
  column: (column, gems) => `Colonne ${column}\u00a0: ${gems.join(', ') || 'plus aucune'}`,
  howToRead:
    'Sur la rangée du haut, appuie sur Haut pour entendre les gemmes à venir, dans l’ordre.',
  place: (swap, swaps) => `Après l’échange ${swap} sur ${swaps}.`,
  readKey: 'Duel\u00a0: entendre les gemmes à venir, depuis la rangée du haut',
}
