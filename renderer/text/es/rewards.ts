import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const rewards: Catalogue['rewards'] = {
  title: 'Colección',
  kinds: { gemSet: 'Gemas', boardStyle: 'Tableros' },
  plain: { gemSet: 'Joyas', boardStyle: 'Crepúsculo' },
  names: {
    sweets: 'Caramelos',
    fruit: 'Frutas',
    lanterns: 'Farolillos',
    glass: 'Vidrieras',
    felt: 'Cojines',
    shells: 'Conchas',
    neon: 'Neón',
    walnut: 'Nogal',
    forest: 'Bosque',
    lagoon: 'Laguna',
    ice: 'Hielo',
    night: 'Cielo nocturno',
    lava: 'Lava',
    gold: 'Oro',
  },
  about: {
    sweets: 'Brillan mucho, pero no se comen.',
    fruit: 'Recién traídas del huerto.',
    lanterns: 'De papel, con una vela dentro.',
    glass: 'Siete ventanitas al sol.',
    felt: 'Blandos, cosidos y con su botón.',
    shells: 'Recién traídas por la marea.',
    neon: 'La ciudad de noche.',
    walnut: 'Una vieja mesa de juego con esquinas de latón.',
    forest: 'Helechos, hiedra y alguna luciérnaga.',
    lagoon: 'Sol en aguas profundas.',
    ice: 'Un lago helado al anochecer.',
    night: 'La Vía Láctea en una noche clara.',
    lava: '¡No pises las grietas!',
    gold: 'Terciopelo y oro, dignos de la Corona.',
    gemSet: 'Las gemas con las que empezaste.',
    boardStyle: 'El tablero con el que empezaste.',
  },
  needs: {
    stars: (count) => format.plural(count, { one: '# estrella', other: '# estrellas' }),
    puzzles: (count) =>
      format.plural(count, { one: 'Resuelve un puzle', other: 'Resuelve # puzles' }),
    duels: (count) =>
      format.plural(count, { one: 'Gana a un bot en duelo', other: 'Gana a # bots en duelo' }),
    medals: (count, medal) =>
      format.plural(count, { one: `${medal} en un juego`, other: `${medal} en # juegos` }),
  },
  left: {
    stars: (count) => format.plural(count, { one: '# estrella más', other: '# estrellas más' }),
    puzzles: (count) => format.plural(count, { one: '# puzle más', other: '# puzles más' }),
    duels: (count) => format.plural(count, { one: 'Gana a # bot más', other: 'Gana a # bots más' }),
    medals: (count, medal) =>
      format.plural(count, { one: `${medal} en # juego más`, other: `${medal} en # juegos más` }),
  },
  how: {
    stars: 'Cada nivel del Viaje da hasta tres estrellas.',
    puzzles: 'Un puzle nuevo cuenta si lo resuelves a la primera. El Sprint no cuenta.',
    duels: 'Cada bot cuenta una vez, con ayuda o sin ella.',
    medals:
      'Blitz, Gem Match, Collapse y Clásico cuentan una vez cada uno, sin ayuda o con Tranquilo.',
  },
  ways: {
    stars: 'Ir al Viaje',
    puzzles: 'Resolver puzles',
    duels: 'Jugar un duelo',
    medals: (mode) => `Jugar a ${mode}`,
  },
  next: (name) => `Pronto: ${name}`,
  allEarned: '¡Lo tienes todo!',
  earned: {
    gemSet: (name) => `¡Gemas nuevas: ${name}!`,
    boardStyle: (name) => `¡Tablero nuevo: ${name}!`,
  },
  earnedMany: (count) => `¡Has ganado ${format.number(count)} premios nuevos!`,
  use: 'Usar',
  seeThem: 'Verlos',
  nowUsing: (name) => `Ahora juegas con «${name}»`,
  inUse: 'En uso',
  isNew: 'Nuevo',
  newCount: (count) => format.plural(count, { one: '# nuevo', other: '# nuevos' }),
  locked: 'Bloqueado',
  preview: 'Vista previa',
  count: (earned, all) => `${format.number(earned)} de ${format.number(all)} ganados`,
  soFar: (won, all) => `${format.number(won)} de ${format.number(all)}`,
  highContrast: 'Con el contraste alto, tu tablero se queda liso.',
}
