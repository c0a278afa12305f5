import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const stages: Catalogue['stages'] = {
  stage: 'Fase',
  numbered: (stage) => `Fase ${format.number(stage)}`,
  toNext: 'Avance hacia la siguiente fase',
  multiplier: (stage) => `Puntos ×${stage}`,
  swapsOpen: 'Posibles',
  fewSwaps: (swaps) =>
    format.plural(swaps, { one: 'Solo hay una jugada', other: 'Solo hay # jugadas' }),
  keptInHistory: 'Esta partida se guarda en el historial.',
  carried: (score) =>
    `Sus primeros ${format.number(score)} puntos son de antes y no se han comprobado.`,
  places: { shore: 'Orilla', garden: 'Jardín', peaks: 'Cumbres', aurora: 'Aurora' },
  rules: {
    ends: 'La partida acaba cuando no quedan jugadas.',
    advice: 'Combinar arriba altera menos el tablero.',
    keepWild: 'Un comodín guardado puede salvarte.',
    multiplies:
      'Los puntos llenan la barra. Cada barra llena es una fase, que multiplica los puntos por su número.',
    harder: (colour, mean) =>
      `En la fase ${colour} entra un séptimo color. Desde la fase ${mean}, las gemas nuevas traen cada vez menos jugadas.`,
    endless: 'Siempre hay una jugada, y la partida te espera sin límite.',
    scenery: 'Cada barra llena trae otro paisaje y otra música.',
  },
}
