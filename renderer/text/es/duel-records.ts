import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const duelRecords: Catalogue['duelRecords'] = {
  result: {
    won: (a, b) => `${a} ganó a ${b}`,
    drawn: (a, b) => `${a} empató con ${b}`,
    lost: (a, b) => `${a} perdió contra ${b}`,
    open: (a, b) => `${a} contra ${b}`,
  },
  gaveUp: (name) => `${name} se rindió`,
  headStart: (name, points) => `${format.number(points)} de ventaja para ${name}`,
  watch: (duel) => `Ver: ${duel}`,
  review: (duel) => `Analizar: ${duel}`,
  delete: (duel) => `Borrar: ${duel}`,
  deleteForBoth: (a, b) => `¿Borrar este duelo para ${a} y para ${b}?`,
  keptTitle: 'Este duelo se queda',
  keptHelp:
    'La escalera y el rating salen de los duelos contra los bots, así que no se pueden borrar de uno en uno. Para empezar de cero, elige Reiniciar récords en Ajustes.',
  resetLadder: 'La escalera y el rating del duelo también empiezan de cero.',
  sharedStay: 'Los duelos con otro jugador se quedan: también son suyos.',
  won: 'Victorias',
  drawn: 'Empates',
  lost: 'Derrotas',
  beaten: 'Bots vencidos',
  rating: 'Rating',
  opponent: 'Contra',
  noRating: 'Juega contra un bot sin ayuda y tu rating empezará aquí.',
}
