import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const madeLevels: Catalogue['madeLevels'] = {
  daily: 'Niveau du jour',
  rule: 'Ton meilleur essai compte.',
  week: 'Le niveau du lundi est le plus facile, celui du dimanche le plus dur.',
  tries: (count) => format.plural(count, { one: '# essai', other: '# essais' }),

  beyond: 'Après la Couronne',
  beyondHelp: 'Le chemin continue, avec de nouveaux niveaux sans fin.',
  goOn: 'Poursuivre',
  stars: (count) => format.plural(count, { one: '# étoile', other: '# étoiles' }),
  earlier: 'Niveaux précédents',
  later: 'Niveaux suivants',
  farBack: (count) => `${format.number(count)} niveaux en arrière`,
  farOn: (count) => `${format.number(count)} niveaux plus loin`,

  notOpen: (title) =>
    `Tu n’as pas encore débloqué «\u00a0${title}\u00a0»\u00a0: il compte comme un niveau reçu.`,
  notTheOne: (title) =>
    `Ce n’est pas le vrai «\u00a0${title}\u00a0», donc il compte comme un niveau reçu.`,
}
