import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const options: Catalogue['options'] = {
  amounts: {
    cols: 'Colonnes',
    rows: 'Rangées',
    colours: 'Couleurs',
    seconds: 'Secondes',
    moves: 'Coups',
  },
  limit: 'Ce qui termine la partie',
  limits: { seconds: 'Chrono', moves: 'Limite de coups' },
  switches: {
    specials: 'Gemmes spéciales',
    closeColumns: 'Fermer les colonnes vides',
    clearable: 'Grilles avec solution',
  },
  off: { specials: 'sans spéciales', closeColumns: 'avec trous', clearable: 'au hasard' },
  untimed: 'Sans chrono',
  presets: 'Préréglages',
  colourCount: (count) => format.plural(count, { one: '#\u00a0couleur', other: '#\u00a0couleurs' }),
  moveCount: (count) => format.plural(count, { one: '#\u00a0coup', other: '#\u00a0coups' }),
  range: (min, max) => `Saisis un nombre entier de ${format.number(min)} à ${format.number(max)}.`,
  ownTable: 'Chaque choix d’options a ses records.',
  reset: 'Par défaut',
  play: 'Jouer',
}
