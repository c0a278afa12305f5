import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const puzzleHistory: Catalogue['puzzleHistory'] = {
  title: 'Puzles jugados',
  show: 'Mostrar',
  lists: { all: 'Todos', failed: 'Fallados', favourites: 'Favoritos' },
  series: { all: 'Puzles jugados', failed: 'Revancha', favourites: 'Favoritos' },
  play: { failed: 'Repetir los fallados', favourites: 'Jugar mis favoritos' },
  empty: {
    all: 'Aquí se irán juntando los puzles que juegues.',
    failed: 'No tienes puzles fallados pendientes.',
    favourites: '¿Te gusta un puzle? Dale un corazón y te esperará aquí.',
  },
  results: {
    solved: 'Resuelto',
    mended: 'Resuelto después',
    missed: 'Fallado',
    played: 'Jugado',
    unfinished: 'Pendiente',
  },
  today: 'Hoy',
  newer: 'Puzles más recientes',
  older: 'Puzles más antiguos',
  favourite: 'Favorito',
  toCome: (count) =>
    count > 0 ? `${format.number(count)} más después de este` : 'Este es el último',
  toMend: 'Resuélvelo sin ayuda ni errores y saldrá de tus fallados.',
  mended: '¡Un fallado menos!',
  steps: {
    back: 'Una jugada atrás',
    on: 'Una jugada adelante',
    start: 'El inicio',
    move: (played, all) => `Jugadas: ${format.number(played)} de ${format.number(all)}`,
  },
  mix: {
    title: 'Mi mezcla',
    help: 'Pulsa un tema para empezar, o marca varios y mézclalos.',
    tick: (theme) => `Añadir a la mezcla: ${theme}`,
    play: (count) => format.plural(count, { one: 'Practicar # tema', other: 'Mezclar # temas' }),
    clear: 'Desmarcar todos',
  },
}
