import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const madeLevels: Catalogue['madeLevels'] = {
  daily: 'Nivel del día',
  rule: 'Cuenta tu mejor intento.',
  week: 'El nivel del lunes es el más fácil, y el del domingo el más difícil.',
  tries: (count) => format.plural(count, { one: '# intento', other: '# intentos' }),

  beyond: 'Tras la Corona',
  beyondHelp: 'El camino sigue, con niveles nuevos sin fin.',
  goOn: 'Seguir',
  stars: (count) => format.plural(count, { one: '# estrella', other: '# estrellas' }),
  earlier: 'Niveles anteriores',
  later: 'Niveles siguientes',
  farBack: (count) => `${format.number(count)} niveles atrás`,
  farOn: (count) => `${format.number(count)} niveles adelante`,

  notOpen: (title) => `Aún no has desbloqueado «${title}», así que cuenta como un nivel recibido.`,
  notTheOne: (title) =>
    `Este no es el verdadero «${title}», así que cuenta como un nivel recibido.`,
}
