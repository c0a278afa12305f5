import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const viewer: Catalogue['viewer'] = {
  title: 'Replay',
  opening: 'Ouverture de la partie…',
  play: 'Lecture',
  pause: 'Pause',
  again: 'Revoir',
  previous: 'Coup précédent',
  next: 'Coup suivant',
  speed: 'Vitesse',
  moves: 'Coups',
  position: 'Position dans la partie',
  place: (move, moves, score) =>
    `Après le coup ${format.number(move)} sur ${format.number(moves)}. Score\u00a0: ${format.number(score)}.`,
  keys: { play: 'lecture', step: 'coup par coup', speed: 'vitesse' },
}
