import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const moveCount = (moves: number): string =>
  format.plural(moves, { one: '# jugada', other: '# jugadas' })

const GEMS = ['rubíes', 'zafiros', 'esmeraldas', 'topacios', 'amatistas', 'ámbares', 'perlas']
const SPECIALS = { line: 'rayos', bomb: 'bombas', wild: 'comodines' }

export const journey: Catalogue['journey'] = {
  title: 'Viaje',
  map: 'Mapa',
  level: (number) => (number ? `Nivel ${format.number(number)}` : 'Nivel'),
  regions: {
    hole: 'Las Grutas',
    frost: 'Los Campos de Hielo',
    rock: 'Pico Ceniza',
    relic: 'El Templo Perdido',
    cage: 'La Bóveda Nocturna',
    moss: 'El Bosque Viejo',
  },
  region: 'Región',
  stars: (count, most) => `${format.number(count)} de ${format.number(most)} estrellas`,
  locked: 'bloqueado',
  lockedHelp: 'Puedes tener tres niveles pendientes. Gana uno y desbloqueas el siguiente.',
  unfinished: 'sin terminar',
  play: 'Jugar',
  playLevel: (level) => `Jugar: ${level}`,
  continueLevel: (level) => `Continuar: ${level}`,
  best: (score) => `Tu récord: ${format.number(score)}`,
  starScores: (second, third) =>
    `Gana y tendrás una estrella. Con ${format.number(second)} puntos, dos; con ${format.number(third)}, tres.`,
  starSpares: (second, third) =>
    `Gana para tener una estrella. Con ${moveCount(second)} de sobra son dos, y con ${format.number(third)}, tres.`,
  toSpare: (moves) => `${format.number(moves)} de sobra`,
  crown: 'La Corona',
  crownAhead: (levels) =>
    format.plural(levels, { one: '# nivel hasta la Corona', other: '# niveles hasta la Corona' }),
  crowned: '¡La Corona es tuya!',
  crownedHelp: (stars) =>
    stars === 0
      ? 'Has ganado los sesenta, con todas las estrellas.'
      : `Has ganado los sesenta. ${format.plural(stars, { one: 'Aún queda # estrella', other: 'Aún quedan # estrellas' })}.`,

  names: {
    hole: 'hueco',
    frost: 'escarcha',
    rock: 'roca',
    relic: 'reliquia',
    cage: 'jaula',
    moss: 'musgo',
  },
  teach: {
    hole: 'Las gemas caen de largo por los huecos, que cortan las combinaciones.',
    frost: 'La escarcha está bajo las gemas. Elimina una gema encima para fundir una capa.',
    rock: 'La roca no se mueve. Combina a su lado o hazla estallar para romperla. La de rayas aguanta dos golpes.',
    relic: 'Elimina las gemas bajo cada reliquia para llevarla hasta abajo.',
    cage: 'Una gema enjaulada no se mueve. Combínala donde está, o hazla estallar, para abrir la jaula.',
    moss: 'Combina junto al musgo o hazlo estallar. Si en una jugada no quitas nada de musgo, ¡crece!',
  },
  fixed: 'Eso no se mueve.',
  broke: (things) => `Golpes: ${format.list(things)}.`,
  grew: (cell) => `El musgo cubrió ${cell}.`,
  ending: (moves) =>
    `Cumple los objetivos en ${moveCount(moves)}. Cada jugada que sobre se convierte en un rayo y estalla.`,

  goals: 'Objetivos',
  goal: {
    collect: (colour) => `Recoge ${GEMS[colour - 1]}`,
    make: (special) => `Crea ${SPECIALS[special]}`,
    fire: (special) => `Activa ${SPECIALS[special]}`,
    pair: 'Intercambia dos especiales',
    score: 'Suma puntos',
    combo: 'Logra un combo',
    clear: 'Vacía el tablero',
    frost: 'Quita la escarcha',
    rock: 'Rompe las rocas',
    relic: 'Baja las reliquias',
    cage: 'Abre las jaulas',
    moss: 'Quita el musgo',
  },
  toGo: (goal, left) =>
    left > 0
      ? `${goal}: ${format.plural(left, { one: 'falta #', other: 'faltan #' })}.`
      : `${goal}: hecho.`,

  endHelp: 'No ganarás el nivel.',
  deleteHelp: 'Perderás las estrellas que solo ganaste en esta partida.',
  met: '¡Objetivos cumplidos!',
  won: '¡Nivel superado!',
  outOfMoves: 'Sin jugadas',
  stuck: 'No hay jugada posible',
  stopped: 'Esta vez no',
  notWon: 'No superado',
  left: 'Lo que faltaba',
  spare: (moves) => (moves === 0 ? '¡En la última jugada!' : `Con ${moveCount(moves)} de sobra.`),
  nextStar: (points) => `${format.number(points)} más para la siguiente estrella.`,
  sooner: (moves) => `Gana ${moveCount(moves)} antes para la siguiente estrella.`,
  notOpen: (number) =>
    `Aún no has desbloqueado el nivel ${format.number(number)}, así que esta partida no da estrellas en el mapa.`,
  assisted: 'Con ayuda, pero las estrellas son tuyas.',
  newRegion: (region) => `Te espera: ${region}`,
  nextLevel: 'Siguiente nivel',
}
