import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const viewer: Catalogue['viewer'] = {
  title: 'Repetición',
  opening: 'Abriendo la partida…',
  play: 'Reproducir',
  pause: 'Pausa',
  again: 'Ver de nuevo',
  previous: 'Jugada anterior',
  next: 'Jugada siguiente',
  speed: 'Velocidad',
  moves: 'Jugadas',
  position: 'Momento de la partida',
  place: (move, moves, score) =>
    `Tras la jugada ${format.number(move)} de ${format.number(moves)}. Total: ${format.number(score)}.`,
  keys: { play: 'reproducir', step: 'paso a paso', speed: 'velocidad' },
}
