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
  allWon: 'Todas las metas superadas',
  finding: 'Los bots están jugando…',
  passed: (medal) => `¡${medal}!`,

  bot: 'Bot',
  aBot: (name) => `${name} (bot)`,
  race: 'Duelo con un bot',
  raceHelp: {
    fresh: 'Un tablero nuevo, jugado a la par. Tu puntuación cuenta como siempre.',
    given: 'Este tablero, jugado a la par.',
    seen: 'Ya has visto este tablero, así que tu partida será con ayuda.',
  },
  warmingUp: (name) => `${name} está calentando…`,
  styles: {
    clock: {
      bronze: 'Cualquier combinación, cada dos segundos',
      silver: 'La mayor combinación a la vista, cada dos segundos',
      gold: 'La jugada del motor, cada dos segundos',
      diamond: 'La jugada del motor, cada segundo',
    },
    moves: {
      bronze: 'Cualquier combinación',
      silver: 'La mayor combinación a la vista',
      gold: 'La mayor combinación y la jugada del motor, por turnos',
      diamond: 'Siempre la jugada del motor',
    },
    classic: {
      bronze: 'Cualquier combinación',
      silver: 'La combinación más alta',
      gold: 'Desde arriba, y la jugada del motor cuando quedan pocas',
      diamond: 'Siempre la jugada del motor',
    },
    collapse: {
      bronze: 'Siempre el grupo más grande',
      silver: 'Guarda un color para el final',
      gold: 'Guarda un color y se queda con el mejor de 100 intentos',
      diamond: 'Juega el par',
    },
  },
}
