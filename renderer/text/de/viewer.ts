import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const viewer: Catalogue['viewer'] = {
  title: 'Replay',
  opening: 'Spiel wird geöffnet…',
  play: 'Abspielen',
  pause: 'Pause',
  again: 'Nochmal ansehen',
  previous: 'Vorheriger Zug',
  next: 'Nächster Zug',
  speed: 'Tempo',
  moves: 'Züge',
  position: 'Stelle im Spiel',
  place: (move, moves, score) =>
    `Nach Zug ${format.number(move)} von ${format.number(moves)}. Stand: ${format.plural(score, { one: '# Punkt', other: '# Punkte' })}.`,
  keys: { play: 'abspielen', step: 'Zug um Zug', speed: 'Tempo' },
}
