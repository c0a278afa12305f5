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
    ends: 'La partida acaba si te quedas sin jugadas.',
    advice: 'Combina arriba: se mueven menos gemas.',
    keepWild: 'Guarda un comodín por si te atascas.',
    multiplies: 'Llena la barra para pasar de fase. La fase 2 da puntos ×2; la 3, ×3, y así.',
    harder: (colour, mean) =>
      `En la fase ${colour} entra un séptimo color. Desde la fase ${mean}, las gemas nuevas traen cada vez menos jugadas.`,
    endless: 'Siempre hay una jugada, y puedes volver cuando quieras.',
    scenery: 'Llena la barra y tendrás otro paisaje y otra música.',
  },
}
