import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# punto', other: '# puntos' })

export const duelReview: Catalogue['duelReview'] = {
  lead: 'La ventaja',
  unnamed: { 0: 'Primer bando', 1: 'Segundo bando' },
  upTo: (lead) => `hasta ${lead}`,
  ledBy: (name, count) => `${name} llegó a tener ${points(count)} de ventaja.`,
  neverLed: (name) => `${name} nunca fue por delante.`,
  turningPoint: 'Momento decisivo',
  turnedAt: (swap) => `El momento decisivo llegó en la jugada ${format.number(swap)}.`,
  turned: {
    'took-lead': (name, count) => `${name} se puso por delante con ${points(count)}.`,
    'pulled-away': (name, count) => `${name} se escapó con ${points(count)}.`,
    'caught-up': (name, count) => `${name} recortó ${points(count)}.`,
  },
  net: 'Saldo',
  scores: (count) => `Suma\u00a0${format.number(count)}`,
  scoresTwice: (first, second) => `Suma ${format.number(first)} y luego ${format.number(second)}`,
  leaves: (count) => `Deja\u00a0${format.number(count)}`,
  upset: 'Las gemas nuevas lo cambian',
  about:
    'El saldo es lo que suma el turno, menos lo que puede sumar después el otro bando. Solo cuentan las gemas a la vista, con los mejores cambios a continuación.',
  whose: 'Jugadas de',
  theirs: (name) => `Jugada de ${name}`,
  onlyJudged: (name) => `Aquí solo se juzgan las jugadas de ${name}.`,
  secondSwap: 'Mejor segundo cambio',
  reply: (name) => `Mejor respuesta de ${name}`,
  reasons: {
    'carries-on': (count) => `Las próximas gemas siguen la cadena, hasta ${points(count)}.`,
    'sets-up': (count, instead) =>
      `Prepara ${points(count)} para el segundo cambio, no ${format.number(instead)}.`,
    leaves: (count, instead, other) =>
      `Deja ${points(count)} a ${other}, no ${format.number(instead)}.`,
    'leaves-special': (specials, other) =>
      `El cambio realizado deja ${format.list(specials)} a ${other}.`,
    wins: 'Gana el duelo, pase lo que pase.',
    'threw-away': 'El cambio realizado echó a perder un duelo ganado.',
  },
  taken: {
    less: (other, count, left) =>
      `En la partida, ${other} sumó ${format.number(count)} de ${format.number(left)}.`,
    all: (other, count) => `En la partida, ${other} se llevó los ${format.number(count)}.`,
    more: (other, count) =>
      `En la partida, ${other} sumó ${format.number(count)}: más de lo que había a la vista.`,
  },
  habitWorth: (count) => `vale unos ${points(count)}`,
  habits: {
    'gems-to-come': {
      title: 'Mira las próximas gemas',
      how: 'Caen en los huecos y pueden seguir una cadena.',
    },
    'both-swaps': {
      title: 'Planea los dos cambios',
      how: 'Un primer cambio pequeño puede preparar un segundo grande.',
    },
    replies: {
      title: 'Mira lo que dejas',
      how: 'Antes de cambiar, piensa qué tablero recibirá el otro bando.',
    },
  },
}
