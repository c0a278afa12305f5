import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'
import { whoseSwap } from './review.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# punto', other: '# puntos' })

export const duelReview: Catalogue['duelReview'] = {
  lead: 'La ventaja',
  unnamed: { 0: 'Jugador 1', 1: 'Jugador 2' },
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
    'El saldo es lo que sumas en tu turno menos lo que puede sumar luego tu rival, si nadie falla. Solo cuentan las gemas que ves.',
  whose: 'Jugadas de',
  theirs: (name) => `Jugada de ${name}`,
  onlyJudged: (name) => `Aquí solo se valoran las jugadas de ${name}.`,
  secondSwap: 'Mejor segundo cambio',
  reply: (name) => `Mejor respuesta de ${name}`,
  reasons: (by) => ({
    'carries-on': (count) => `Las próximas gemas siguen la cadena, hasta ${points(count)}.`,
    'sets-up': (count, instead) =>
      `Prepara ${points(count)} para el segundo cambio, no ${format.number(instead)}.`,
    leaves: (count, instead, other) =>
      `Deja ${points(count)} a ${other}, no ${format.number(instead)}.`,
    'leaves-special': (specials, other) =>
      `${whoseSwap(by)} deja ${format.list(specials)} a ${other}.`,
    wins: 'Gana el duelo, pase lo que pase.',
    'threw-away': `${whoseSwap(by)} dejó escapar una victoria segura.`,
  }),
  taken: {
    less: (other, count, left) =>
      `En la partida, ${other} sumó ${format.number(count)} de ${format.number(left)}.`,
    all: (other, count) => `En la partida, ${other} se llevó los ${format.number(count)}.`,
    more: (other, count) =>
      `En la partida, ${other} sumó ${format.number(count)} gracias a las gemas nuevas.`,
  },
  habitWorth: (count) => `vale unos ${points(count)}`,
  habits: {
    'gems-to-come': {
      title: 'Mira las próximas gemas',
      how: 'Caen en los huecos y pueden alargar la cadena.',
    },
    'both-swaps': {
      title: 'Planea los dos cambios',
      how: 'Un cambio pequeño puede preparar otro grande.',
    },
    replies: {
      title: 'Mira lo que dejas',
      how: 'Antes de cambiar, imagina qué tablero le dejas a tu rival.',
    },
  },
}
