import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const history: Catalogue['history'] = {
  allModes: 'Tous',
  levels: 'Niveaux',
  today: 'Aujourd’hui',
  yesterday: 'Hier',
  empty: 'Pas encore de partie. Finis-en une, et tu pourras la revoir ou l’analyser ici.',
  boardFile: 'Grille importée',
  accuracy: (percent) => `${format.percent(percent)} de précision`,
  reviewGame: (score) =>
    `Analyser la partie à ${format.plural(score, { one: '# point', other: '# points' })}`,
  deleteGame: (score) =>
    `Supprimer la partie à ${format.plural(score, { one: '# point', other: '# points' })}`,
  month: 'Aller au mois',
  newer: 'Parties plus récentes',
  older: 'Parties plus anciennes',
  range: (first, last, total) =>
    `${format.number(first)}–${format.number(last)} sur ${format.number(total)}`,
}
