import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const medals: Catalogue['medals'] = {
  title: 'Medallas',
  medal: 'Medalla',
  none: 'Sin medalla',
  names: { bronze: 'Bronce', silver: 'Plata', gold: 'Oro', diamond: 'Diamante' },
  full: {
    bronze: 'Medalla de bronce',
    silver: 'Medalla de plata',
    gold: 'Medalla de oro',
    diamond: 'Medalla de diamante',
  },
  picture: {
    won: (medal) => medal,
    hollow: (medal) => `${medal}, con ayuda`,
    ahead: (medal) => `${medal}, aún por ganar`,
  },
  target: (medal, score) => `${medal} con ${format.number(score)}`,
  toGo: (points, medal) => `${format.number(points)} para ${medal}`,
  allWon: 'Tienes todas las medallas',
  finding: 'Los bots están jugando…',
  passed: (medal) => `¡${medal}!`,

  bot: 'Bot',
  aBot: (name) => `${name} (bot)`,
  race: 'Carrera con bot',
  raceHelp: {
    fresh: 'Un tablero nuevo, los dos a la vez. Tus puntos cuentan como siempre.',
    given: 'Este tablero, los dos a la vez.',
    seen: 'Ya has visto este tablero, así que tu partida será con ayuda.',
  },
  warmingUp: (name) => `${name} está calentando…`,
  styles: {
    clock: {
      bronze: 'Cualquier combinación, cada dos segundos',
      silver: 'La mayor combinación que ve, cada dos segundos',
      gold: 'Su mejor jugada, cada dos segundos',
      diamond: 'Su mejor jugada, cada segundo',
    },
    moves: {
      bronze: 'Cualquier combinación',
      silver: 'La mayor combinación que ve',
      gold: 'La mayor combinación y su mejor jugada, por turnos',
      diamond: 'Siempre su mejor jugada',
    },
    classic: {
      bronze: 'Cualquier combinación',
      silver: 'La combinación más alta',
      gold: 'Juega arriba, y piensa bien si quedan pocas jugadas',
      diamond: 'Siempre su mejor jugada',
    },
    collapse: {
      bronze: 'Siempre el grupo más grande',
      silver: 'Guarda un color para el final',
      gold: 'Guarda un color y se queda con el mejor de 100 intentos',
      diamond: 'Iguala el par',
    },
  },
}
