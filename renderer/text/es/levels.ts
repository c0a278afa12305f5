import { COLOUR_NAMES } from 'gemfall-core/internal/board'
import { LEVEL_EXAMPLES, LEVEL_FIELDS, type LevelProblem } from 'gemfall-core/internal/formats'
import type { NameWords } from 'gemfall-core/internal/workshop'
import type { Catalogue } from '../en/index.ts'
import { translatedName } from '../generated-names.ts'
import { format } from './format.ts'
import { levelCodes } from './level-codes.ts'

const GENERATED: NameWords = {
  shapes: {
    Garden: 'Jardín',
    Heart: 'Corazón',
    Gate: 'Puerta',
    Jewel: 'Joya',
    Hourglass: 'Reloj',
    Shield: 'Escudo',
    Castle: 'Castillo',
    Stair: 'Escalera',
    Well: 'Pozo',
    Mountain: 'Montaña',
    Butterfly: 'Mariposa',
    Cup: 'Copa',
    Dome: 'Cúpula',
    Compass: 'Brújula',
    Bridge: 'Puente',
    Tree: 'Árbol',
    Window: 'Ventana',
    Moon: 'Luna',
    Crown: 'Corona',
  },
  stuffs: {
    Ice: 'de hielo',
    Snow: 'de nieve',
    Stone: 'de piedra',
    Granite: 'de granito',
    Gold: 'de oro',
    Silver: 'de plata',
    Iron: 'de hierro',
    Steel: 'de acero',
    Moss: 'de musgo',
    Ivy: 'de hiedra',
  },
}

/** By the English name, so that a stored game keeps its level's name wherever that moves. */
const NAMES = new Map([
  ['First Light', 'Primera luz'],
  ['Four in a Row', 'Cuatro en fila'],
  ['Round the Corner', 'A la vuelta de la esquina'],
  ['Wild at Heart', 'Corazón comodín'],
  ['Better Together', 'Mejor juntos'],
  ['Mind the Gap', 'Ojo al hueco'],
  ['Stepping Stones', 'De piedra en piedra'],
  ['Hourglass', 'Reloj de arena'],
  ['Twin Caves', 'Cuevas gemelas'],
  ['The Great Geode', 'La gran geoda'],
  ['First Frost', 'Primera escarcha'],
  ['Snowflake', 'Copo de nieve'],
  ['Thick Ice', 'Hielo grueso'],
  ['Icicles', 'Carámbanos'],
  ['Cold Corners', 'Rincones fríos'],
  ['Skating Pond', 'Estanque helado'],
  ['Frozen River', 'Río helado'],
  ['Igloo', 'Iglú'],
  ['Ice Floes', 'Témpanos'],
  ['The Glacier', 'El glaciar'],
  ['Loose Stones', 'Piedras sueltas'],
  ['The Wall', 'El muro'],
  ['Hard as Granite', 'Duro como el granito'],
  ['Quarry', 'Cantera'],
  ['Avalanche', 'Avalancha'],
  ['Fireworks', 'Fuegos artificiales'],
  ['Pillars', 'Pilares'],
  ['Crater', 'Cráter'],
  ['The Volcano', 'El volcán'],
  ['Buried Treasure', 'Tesoro enterrado'],
  ['Three Urns', 'Tres urnas'],
  ['Temple Steps', 'Escalinata del templo'],
  ['The Dig', 'La excavación'],
  ['Aqueduct', 'Acueducto'],
  ['Gold Rush', 'Fiebre del oro'],
  ['Frozen Vault', 'Cripta helada'],
  ['Two Storeys', 'Dos pisos'],
  ['Sunken Columns', 'Columnas hundidas'],
  ['The Pyramid', 'La pirámide'],
  ['Lock and Key', 'Bajo llave'],
  ['The Fence', 'La verja'],
  ['Birdcage', 'Pajarera'],
  ['Constellation', 'Constelación'],
  ['Portcullis', 'Rastrillo'],
  ['Shooting Stars', 'Estrellas fugaces'],
  ['Crescent Moon', 'Luna creciente'],
  ['Chequers', 'Damero'],
  ['Rock and Chain', 'Roca y cadena'],
  ['The Observatory', 'El observatorio'],
  ['Green Shoots', 'Brotes verdes'],
  ['Creeping Ivy', 'Hiedra trepadora'],
  ['Fairy Ring', 'Corro de hadas'],
  ['Mossy Stones', 'Piedras con musgo'],
  ['Undergrowth', 'Maleza'],
  ['Spring Clean', 'Limpieza general'],
  ['Lost Garden', 'Jardín perdido'],
  ['Greenhouse', 'Invernadero'],
  ['The Old Oak', 'El viejo roble'],
  ['Heart of the Forest', 'Corazón del bosque'],
])

const things = {
  frost: 'escarcha',
  rock: 'roca',
  relic: 'reliquias',
  cage: 'jaulas',
  moss: 'musgo',
  pair: 'parejas',
  score: 'puntos',
}

const moves = (count: number): string =>
  format.plural(count, { one: '# jugada', other: '# jugadas' })

function cause(problem: LevelProblem): string {
  switch (problem.cause) {
    case 'code':
      return levelCodes.faults[problem.fault]
    case 'code-mistake':
      return `${levelCodes.mistake} ${cause(problem.mistake)}`
    case 'not-a-level':
      return 'Esto no es un nivel.'
    case 'too-large':
      return `Un nivel puede ocupar ${problem.kilobytes} kB como máximo.`
    case 'missing':
      return `Al nivel le falta una línea como «${LEVEL_EXAMPLES[problem.field]}».`
    case 'picture-only':
      return `Al nivel le faltan las jugadas y los objetivos. Añade líneas como «${LEVEL_EXAMPLES.moves}» y «${LEVEL_EXAMPLES.goals}».`
    case 'no-board':
      return 'Al nivel le falta el dibujo del tablero.'
    case 'second-board':
      return 'Aquí empieza otro tablero. Mantén juntas sus filas.'
    case 'numbered':
      return 'Los números de fila o de columna se leerían como gemas. Quítalos.'
    case 'too-wide':
      return `Un nivel tiene como máximo ${problem.limit} columnas.`
    case 'too-tall':
      return `Un nivel tiene como máximo ${problem.limit} filas.`
    case 'ragged':
      return `Esta fila mide ${problem.cells}, y las demás ${problem.expected}.`
    case 'bad-cell':
      return `«${problem.text}» no es una casilla. Usa . - f ff r rr v c m, o una gema del 1 al 7.`
    case 'empty-cell':
      return 'Hay una casilla vacía. Escribe . para una gema o - para un hueco.'
    case 'unknown-line':
      return `«${problem.text}» no es ninguno de estos: ${LEVEL_FIELDS.join(', ')}. Los comentarios empiezan con #.`
    case 'repeated':
      return `«${problem.field}» aparece dos veces.`
    case 'bad-number':
      return `«${problem.field}» debe ser un entero de ${problem.min} a ${problem.max}.`
    case 'bad-stars':
      return 'Las estrellas son dos números, primero el menor: jugadas de sobra, como «stars: 2 and 5 moves to spare», o puntos, como «stars: 4000 6000».'
    case 'bad-goal':
      return `«${problem.text}» no es un objetivo como ${LEVEL_EXAMPLES.goal}.`
    case 'repeated-goal':
      return `«${problem.text}» repite un objetivo.`
    case 'too-many-goals':
      return `Un nivel tiene como máximo ${problem.limit} objetivos.`
    case 'goal-too-high':
      return `«${problem.text}» no se puede lograr en tan pocas jugadas.`
    case 'colour-not-in-play':
      return `«${COLOUR_NAMES[problem.colour - 1]}» es el color ${problem.colour}, pero solo hay ${problem.colours} en juego.`
    case 'none-on-board':
      return `El objetivo «${things[problem.obstacle]}» es imposible: no hay nada de eso en el tablero.`
    case 'wrong-count':
      return `El objetivo «${things[problem.obstacle]}» abarca todo lo que hay en el tablero, que es ${problem.count}. Quita el número.`
    case 'out-of-reach':
      return `El objetivo «${things[problem.obstacle]}» es imposible: ninguna combinación ni explosión puede quitar lo de la casilla ${problem.place}.`
    case 'no-room':
      return 'El objetivo es imposible: en el tablero no hay sitio para crear esa gema especial.'
    case 'ready-run':
      return `La gema de la casilla ${problem.place} ya combina antes de la primera jugada.`
    case 'relic-arrived':
      return `La reliquia de la casilla ${problem.place} ya está abajo.`
    case 'no-move':
      return 'El tablero no deja sitio para una primera jugada.'
  }
}

export const levels: Catalogue['levels'] = {
  name: ({ name, number }) => (number && NAMES.get(name)) || translatedName(name, GENERATED),
  problem: (problem) => ('line' in problem ? `Línea ${problem.line}: ` : '') + cause(problem),
  things,
  reasons: (goal, count, instead) => ({
    wins: 'Gana el nivel.',
    more: `Ayuda más al objetivo «${goal}»: ${count} en vez de ${instead}.`,
    lowers: `Baja más las reliquias: ${count} en vez de ${instead}.`,
    opens: `Despeja más el camino (${goal}): ${count} en vez de ${instead}.`,
    'cuts-moss': 'Corta musgo, así que no crece.',
    prepares: `Deja un cambio mejor para el objetivo «${goal}».`,
    serves: `A la larga aporta más al objetivo «${goal}».`,
    stirs: `Da a las gemas nuevas más ocasiones de cumplir el objetivo «${goal}».`,
  }),
  measure: {
    about:
      'El valor es cuánto ayuda un cambio a tus objetivos, ahora y después: 100 es más o menos una jugada útil. La suerte con las gemas nuevas no cuenta.',
    lost: (count) => `Pierdes cerca de ${moves(count)}`,
    misses: (count) => `Ese cambio cuesta cerca de ${moves(count)}.`,
  },
}
