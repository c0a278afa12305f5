import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const duelRecords: Catalogue['duelRecords'] = {
  result: {
    won: (a, b) => `${a} a battu ${b}`,
    drawn: (a, b) => `${a} a fait match nul avec ${b}`,
    lost: (a, b) => `${a} a perdu contre ${b}`,
    open: (a, b) => `${a} contre ${b}`,
  },
  gaveUp: (name) => `${name} a abandonné`,
  headStart: (name, points) => `${format.number(points)} d’avance pour ${name}`,
  watch: (duel) => `Regarder\u00a0: ${duel}`,
  review: (duel) => `Analyser\u00a0: ${duel}`,
  delete: (duel) => `Supprimer\u00a0: ${duel}`,
  deleteForBoth: (a, b) => `Supprimer ce duel pour ${a} et pour ${b}\u00a0?`,
  keptTitle: 'Ce duel reste',
  keptHelp:
    'Ton échelle et ta cote reposent sur tes duels contre les robots\u00a0: tu ne peux pas en supprimer un seul. Pour repartir de zéro, choisis Réinitialiser les records dans les Réglages.',
  resetLadder: 'L’échelle et la cote du duel repartent aussi de zéro.',
  sharedStay: 'Les duels avec un autre joueur restent, car ils sont aussi à lui.',
  won: 'Victoires',
  drawn: 'Nuls',
  lost: 'Défaites',
  beaten: 'Robots battus',
  rating: 'Cote',
  opponent: 'Contre',
  noRating: 'Joue contre un robot sans aide, et ta cote commencera ici.',
}
