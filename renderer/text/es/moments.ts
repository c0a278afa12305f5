import type { Special } from 'gemfall-core/internal/board'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const ONE: Record<Special, string> = { line: 'un rayo', bomb: 'una bomba', wild: 'un comodín' }

export const moments: Catalogue['review']['moments'] = {
  title: 'Los momentos clave',
  everything: 'Todas las jugadas y cifras',
  better: 'Mejor',
  nice: '¡Muy bien!',
  hidden: 'Aquí hay una jugada mejor. ¿La encuentras?',
  lessons: {
    pair: 'Cambia estas dos especiales entre sí para una gran explosión.',
    makes: (special) => `Cambia aquí para crear ${ONE[special]}.`,
    fires: (special) => `Cambia aquí para activar ${ONE[special]}.`,
    keeps: (special) => `Cambia aquí y guarda ${ONE[special]} para después.`,
    'set-up': (special) =>
      `Cambia dos veces aquí para crear ${special ? ONE[special] : 'una combinación mejor'}.`,
    'more-gems': (count) => `Cambia aquí para quitar ${format.number(count)} gemas de golpe.`,
    cascade: (count) =>
      `Cambia aquí, y las gemas al caer hacen una cadena de ${format.number(count)}.`,
    'richer-cascade': 'Cambia aquí, y las gemas al caer dan más puntos.',
    'side-by-side': 'Cambia aquí para juntar dos especiales.',
    refill: 'Cambia aquí para que las gemas nuevas combinen más.',
    'other-end': 'Cambia las mismas gemas, pero empieza por la otra.',
    better: 'Cambia aquí, que vale más.',
    'leaves-moves': 'Cambia aquí para que queden más jugadas.',
    'ends-game': 'Cambia aquí para que la partida siga.',
    joins: (count) => `Quita primero estas para unir un grupo de ${format.number(count)}.`,
    'saves-colour': (count, colour) =>
      `Guarda el color ${colour} para un grupo de ${format.number(count)}.`,
    'larger-group': (count) => `Empieza aquí para formar un grupo de ${format.number(count)}.`,
    strands: (colour) => `Empieza aquí para no dejar sola una gema de color ${colour}.`,
    clears: 'Empieza aquí, y se puede vaciar todo el tablero.',
    'lesser-groups': 'Empieza aquí para sacar más de los grupos pequeños.',
    'carries-on': 'Cambia aquí, y las próximas gemas siguen la cadena.',
    'sets-up': 'Cambia primero aquí para preparar un segundo cambio mejor.',
    leaves: (rival) => `Cambia aquí para dejar menos puntos a ${rival}.`,
    'leaves-special': (rival) => `Cambia aquí para dejar a ${rival} sin una especial.`,
    wins: 'Cambia aquí para ganar el duelo.',
  },
  forGoal: (goal) => ({
    wins: 'Cambia aquí para ganar el nivel.',
    more: `Cambia aquí para avanzar más en el objetivo «${goal}».`,
    lowers: 'Cambia aquí para bajar más las reliquias.',
    opens: 'Cambia aquí para despejar el camino.',
    'cuts-moss': 'Cambia aquí para cortar el musgo, y así no crece.',
    prepares: `Cambia aquí para preparar una jugada para el objetivo «${goal}».`,
  }),
  feats: {
    won: '¡Este cambio ganó el nivel!',
    'set-up': 'Primero preparar y luego combinar: ¡bien pensado!',
    makes: (special) => `¡Bien visto: crea ${ONE[special]}!`,
    fires: (special) => `¡Buen momento para activar ${ONE[special]}!`,
    goals: '¡Justo el cambio que pedían los objetivos!',
    group: (count) => `¡Buen momento para quitar este grupo de ${format.number(count)}!`,
    scores: (count) => `¡Bien visto: da ${format.number(count)} puntos!`,
    sound: 'Buena elección en un tablero difícil.',
    hint: 'Esta la encontró la pista, así que busca otras parecidas.',
  },
}
