import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const viewer: Catalogue['viewer'] = {
  title: 'Replay',
  opening: 'Abrindo a partida…',
  play: 'Reproduzir',
  pause: 'Pausar',
  again: 'Assistir de novo',
  previous: 'Jogada anterior',
  next: 'Próxima jogada',
  speed: 'Velocidade',
  moves: 'Jogadas',
  position: 'Momento da partida',
  place: (move, moves, score) =>
    `Após a jogada ${format.number(move)} de ${format.number(moves)}. Total: ${format.number(score)}.`,
  keys: { play: 'reproduzir', step: 'passo a passo', speed: 'velocidade' },
}
