import type { Catalogue } from '../en/index.ts'

export const about: Catalogue['about'] = {
  intro:
    'Des jeux de gemmes à revoir, pour progresser, faire la course et partager. Gemfall fonctionne hors ligne et n’envoie rien.',
  version: (version) => `Version ${version}`,
  gems: 'Les gemmes',
  specials: 'Gemmes spéciales',
  special: {
    line: {
      title: 'Rayon',
      text: 'Aligne quatre gemmes. Élimine une rangée ou une colonne.',
    },
    bomb: {
      title: 'Bombe',
      text: 'Forme un L, un T ou un +. Élimine tout autour de son alignement.',
    },
    wild: {
      title: 'Joker',
      text: 'Aligne cinq gemmes. Va avec toute couleur, et l’élimine.',
    },
  },
  pairs: 'Échange deux gemmes spéciales',
  pair: {
    'line+line': 'Une rangée et une colonne',
    'line+bomb': 'Trois rangées et trois colonnes',
    'line+wild': 'Chaque gemme de la couleur devient un rayon',
    'bomb+bomb': 'Une explosion de 5×5',
    'bomb+wild': 'Chaque gemme de la couleur devient une bombe',
    'wild+wild': 'Toute la grille',
  },
}
