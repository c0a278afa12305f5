import { format } from './format.ts'

export const viewer = {
  title: 'Replay',
  opening: 'Opening the game…',
  play: 'Play',
  pause: 'Pause',
  again: 'Watch again',
  previous: 'Previous move',
  next: 'Next move',
  speed: 'Speed',
  moves: 'Moves',
  position: 'Position in the game',
  place: (move: number, moves: number, score: number): string =>
    `After move ${format.number(move)} of ${format.number(moves)}. Score ${format.number(score)}.`,
  keys: { play: 'play', step: 'move by move', speed: 'speed' },
}
