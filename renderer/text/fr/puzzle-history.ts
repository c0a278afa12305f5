import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const puzzleHistory: Catalogue['puzzleHistory'] = {
  title: 'Puzzles joués',
  show: 'Afficher',
  lists: { all: 'Tous', failed: 'Manqués', favourites: 'Favoris' },
  series: { all: 'Puzzles joués', failed: 'Seconde chance', favourites: 'Favoris' },
  play: { failed: 'Rejouer les manqués', favourites: 'Jouer mes favoris' },
  empty: {
    all: 'Les puzzles que tu joues se retrouveront ici.',
    failed: 'Aucun puzzle manqué à reprendre.',
    favourites: 'Un puzzle te plaît\u00a0? Donne-lui un cœur, et il t’attendra ici.',
  },
  results: {
    solved: 'Résolu',
    mended: 'Résolu plus tard',
    missed: 'Manqué',
    played: 'Joué',
    unfinished: 'Encore à faire',
  },
  today: 'Ce jour',
  newer: 'Puzzles plus récents',
  older: 'Puzzles plus anciens',
  favourite: 'Favori',
  toCome: (count) =>
    count > 0 ? `Encore ${format.number(count)} après celui-ci` : 'C’est le dernier',
  toMend: 'Résous-le sans aide ni erreur, et il quitte tes manqués.',
  mended: 'Un manqué de moins\u00a0!',
  steps: {
    back: 'Reculer d’un coup',
    on: 'Avancer d’un coup',
    start: 'Le début',
    move: (played, all) => `Joués\u00a0: ${format.number(played)} sur ${format.number(all)}`,
  },
  mix: {
    title: 'Mon mélange',
    help: 'Choisis un thème, ou coches-en plusieurs pour les mélanger.',
    tick: (theme) => `Ajouter au mélange\u00a0: ${theme}`,
    play: (count) =>
      format.plural(count, { one: 'Travailler # thème', other: 'Mélanger # thèmes' }),
    clear: 'Tout décocher',
  },
}
