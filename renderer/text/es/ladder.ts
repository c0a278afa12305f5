import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const ladder: Catalogue['ladder'] = {
  title: 'La escalera',
  twoPlayers: 'Dos jugadores',
  learn: 'Aprende',
  chooseForDeal: 'Elige rival para este tablero.',
  seen: 'Ya lo has visto, así que no cuenta para el rating.',
  playDeal: 'Jugar este tablero',
  notPlayed: 'Aún sin jugar',
  beaten: 'Superado.',
  allBeaten: '¡Ganaste a los ocho!',
  locked: (name) => `Gana antes a ${name}`,
  against: (name) => `Contra ${name},`,
  won: (count) => format.plural(count, { one: '# ganado', other: '# ganados' }),
  drawn: (count) => format.plural(count, { one: '# empate', other: '# empates' }),
  lost: (count) => format.plural(count, { one: '# perdido', other: '# perdidos' }),
  wins: 'Victorias',
  opens: 'Empieza',
  headStart: 'Ventaja',
  nobody: 'Nadie',
  points: 'Puntos iniciales',
  suggested: (name, count) => `Sugerencia: ${format.number(count)} para ${name}`,
  whoIsOther: '¿Quién juega contra ti?',
  thatIsYou: 'Ese es tu nombre. Un duelo es cosa de dos.',
  fitted: 'El rating de los bots sale de sus partidas entre ellos.',
  chartSummary: (count, first, last) =>
    `De ${first} a ${last} en ${format.plural(count, { one: '# duelo', other: '# duelos' })}.`,
  waits: 'Tienes un duelo pendiente',
  inTheWay: 'Para jugar este tablero, tienes que rendirte.',
  wentOn: 'Este duelo ha seguido en otro lugar.',
  onThisBoard: 'Tienes un duelo con rating en este tablero. Termínalo primero.',
}
