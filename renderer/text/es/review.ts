import type { Grade } from 'gemfall-core/internal/engine'
import type { Catalogue } from '../en/index.ts'
import type { Whose } from '../en/review.ts'
import { format } from './format.ts'
import { moments } from './moments.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# punto', other: '# puntos' })

export const whoseSwap = (name: Whose): string => (name ? `El cambio de ${name}` : 'Tu cambio')
const whoseMove = (name: Whose): string => (name ? `La jugada de ${name}` : 'Tu jugada')
const theirs = (name: Whose): string => (name ? `la de ${name}` : 'la tuya')

const grades: Record<Grade, string> = {
  best: 'Excelente',
  good: 'Buena',
  'set-up': 'Preparación',
  weak: 'Floja',
  miss: 'Fallo',
  hinted: 'Con pista',
}
const several: Record<Grade, string> = {
  best: 'Excelentes',
  good: 'Buenas',
  'set-up': 'Preparaciones',
  weak: 'Flojas',
  miss: 'Fallos',
  hinted: 'Con pista',
}

export const review: Catalogue['review'] = {
  moments,
  yourMove: whoseMove(null),
  working: 'Repasando la partida…',
  failed: 'No se pudo terminar el análisis.',
  noMoves: 'Esta partida no tiene jugadas que analizar.',
  accuracy: 'Precisión',
  pace: 'Jugadas/min',
  waiting: 'Espera',
  ofPar: 'Del par',
  moves: 'Jugadas',
  moveOf: (move, moves) => `Jugada ${format.number(move)} de ${format.number(moves)}`,
  move: (move) => `Jugada ${format.number(move)}`,
  grades,
  counted: (grade, count) => format.plural(count, { one: grades[grade], other: several[grade] }),
  proved: 'La mejor',
  nextOfGrade: 'Ir a la siguiente jugada de este tipo',
  played: 'La tuya',
  showOnBoard: 'Mostrar en el tablero',
  swap: (from, to) => `${from} por ${to}`,
  onto: (from, to) => `de ${from} a ${to}`,
  setUp: (first, second) => `${first}, luego ${second}`,
  pick: (cell, size) => `${format.plural(size, { one: '# gema', other: '# gemas' })} en ${cell}`,
  makes: (specials) => `Crea ${format.list(specials)}`,
  gameOf: (moves) => `Ver las ${format.number(moves)} jugadas`,
  midChain: 'En plena cadena',
  specials: { line: 'un rayo', bomb: 'una bomba', wild: 'un comodín' },
  severalSpecials: { line: 'rayos', bomb: 'bombas', wild: 'comodines' },
  worth: 'Valor',
  leadsTo: 'Lleva a',
  noneBetter: 'El ordenador no vio nada mejor.',
  noneExists: 'No hay jugada mejor.',
  wasSetUp: 'Preparó la combinación siguiente.',
  beganSetUp: 'Empezó la mejor preparación encontrada, pero faltó el segundo cambio.',
  lost: (count) => format.plural(count, { one: '# punto perdido', other: '# puntos perdidos' }),
  misses: 'Mayores fallos',
  noMisses: '¡Sin fallos! El ordenador no encontró ninguna jugada mejor.',
  tryIt: 'Probar',
  hideAnswers: 'Ocultar soluciones',
  playFromHere: 'Jugar desde aquí',
  watchFromHere: 'Ver desde aquí',
  clearing: {
    cleared: 'El tablero quedó vacío.',
    'still-open': 'Aún se podía vaciar el tablero.',
    never: 'El ordenador no ve cómo vaciar este tablero.',
  },
  clearingLost: (move) =>
    `Tras la jugada ${format.number(move)}, el ordenador ya no ve cómo vaciar el tablero.`,
  aboutSwaps:
    'El valor es lo que da un cambio con las gemas que ves, más un extra por las especiales. La suerte con las gemas nuevas no cuenta.',
  aboutClassic:
    'El valor es lo que da un cambio con las gemas que ves, más un extra por las especiales, menos el riesgo de quedarte sin jugadas. La suerte con las gemas nuevas no cuenta.',
  aboutPicks: '«Lleva a» es el mejor total que ve el ordenador tras una jugada.',
  inSight: (count) =>
    format.plural(count, { one: '# punto a la vista', other: '# puntos a la vista' }),
  upset: 'Las gemas nuevas estorban',
  spends: (specials) => `Gasta ${format.list(specials)}`,
  wasHinted: 'Esta jugada vino tras una pista, así que no se valora.',
  hintedLeftOut: 'Las jugadas con pista no cuentan para la precisión.',
  forfeited: (count) => `Terminar antes dejó ${points(count)} en el tablero.`,
  sights: { plain: 'Fácil de ver', cascade: 'Oculta en una cadena', ahead: 'Para pensar' },
  reasons: (by) => ({
    pair: (specials) => `Activa ${format.list(specials)} a la vez.`,
    makes: (specials) => `Crea ${format.list(specials)}.`,
    fires: (specials) => `Activa ${format.list(specials)}.`,
    keeps: (specials) => `Guarda ${format.list(specials)} para después.`,
    'more-gems': (count, instead) =>
      instead > 0
        ? `Quita ${format.number(count)} gemas de golpe, no ${format.number(instead)}.`
        : `Quita ${format.number(count)} gemas de golpe.`,
    cascade: (count) => `Hace una cadena de ${format.number(count)}.`,
    joins: (count) => `Une un grupo de ${format.number(count)}.`,
    'saves-colour': (colour, count, instead) =>
      `Guarda el color ${colour} para un grupo de ${format.number(count)}; ${theirs(by)} lleva a uno de ${format.number(instead)}.`,
    'larger-group': (colour, count, instead) =>
      `Lleva a un grupo de ${format.number(count)} de color ${colour}; ${theirs(by)}, a uno de ${format.number(instead)}.`,
    strands: (colour) =>
      `${whoseMove(by)} deja sola la última gema de color ${colour}, y el tablero ya no se puede vaciar.`,
    'richer-cascade': 'Su cadena da más puntos.',
    'side-by-side': 'Deja dos especiales juntas, listas para cambiarlas.',
    refill: 'Da a las gemas nuevas más ocasiones de combinar.',
    'leaves-moves': (count, instead) => {
      const left = format.plural(count, {
        one: 'Deja # jugada a la vista',
        other: 'Deja # jugadas a la vista',
      })
      return `${left}; ${theirs(by)} ${instead > 0 ? `dejó ${format.number(instead)}` : 'no dejó ninguna'}.`
    },
    'ends-game': `${whoseSwap(by)} terminó la partida.`,
    'no-match': `${whoseSwap(by)} no combinó nada.`,
    spoils: `${whoseSwap(by)} quitó a la cadena más puntos de los que sumó.`,
    'adds-nothing': `${whoseSwap(by)} no sumó puntos a la cadena.`,
    'pays-later': `${whoseSwap(by)} solo puntuó más adelante en la cadena.`,
    blast: (from, to) => `Mueve ${from} a ${to}: la explosión se centra donde llega esa gema.`,
    special: (from, to) => `Mueve ${from} a ${to}: la nueva especial aparece donde llega esa gema.`,
    'other-end': `${whoseSwap(by)} fue en el otro sentido.`,
    slower: 'Necesita menos jugadas.',
    clears: 'Conserva una forma de vaciar el tablero.',
    'lesser-groups': 'Saca más de los grupos pequeños.',
  }),
  habit: 'Para la próxima vez',
  habitCost: (count) => `costó unos ${points(count)}`,
  habitExample: 'Ir a la jugada en la que más costó',
  advice: (title, how) => `${title}: ${how.charAt(0).toLowerCase()}${how.slice(1)}`,
  forGoal: (goal) => `Busca primero cambios que ayuden al objetivo «${goal}».`,
  noHabit: {
    flawless: { title: 'Sigue así', how: 'El ordenador no encontró ninguna jugada mejor.' },
    hinted: { title: 'Confía en ti', how: 'Prueba unas jugadas sin pistas.' },
  },
  habits: {
    pace: {
      title: 'Juega más rápido',
      how: 'Más vale una buena jugada ahora que una genial luego.',
    },
    chains: {
      title: 'Cambia mientras caen',
      how: 'Lo que combines durante una cadena aprovecha su combo.',
    },
    'make-specials': {
      title: 'Crea más especiales',
      how: 'Busca cuatro, cinco, una L o una T antes de juntar tres.',
    },
    'use-specials': {
      title: 'Elige el momento',
      how: 'Activa una especial cuando quite muchas gemas, y no antes.',
    },
    pairs: { title: 'Empareja especiales', how: 'Junta dos y cámbialas entre sí.' },
    cascades: {
      title: 'Mira qué va a caer',
      how: 'Busca, encima de tu jugada, gemas que caerán en fila.',
    },
    'larger-matches': {
      title: 'Elige la combinación mayor',
      how: 'Repasa todo el tablero antes de cambiar.',
    },
    'set-ups': {
      title: 'Prepara la combinación',
      how: 'Un cambio que no combina puede preparar una especial.',
    },
    'wasted-swaps': {
      title: 'Aprovecha cada cambio',
      how: 'Cada uno debe combinar o preparar el siguiente.',
    },
    'save-colour': {
      title: 'Guarda un color',
      how: 'No toques el más abundante hasta que sea un gran grupo.',
    },
    'join-groups': {
      title: 'Une los grupos',
      how: 'Quita primero lo que separa dos grupos de un color.',
    },
    'clear-board': {
      title: 'Planea el final',
      how: 'Deja pareja a cada gema, que vaciar el tablero da 1000 puntos.',
    },
    goals: {
      title: 'Juega por los objetivos',
      how: 'Elige cambios que ayuden al objetivo que lleves peor.',
    },
    'keep-moves': {
      title: 'Guarda jugadas',
      how: 'Elige cambios que no estropeen tus otras jugadas, o que creen más.',
    },
    'use-moves': {
      title: 'Usa todas tus jugadas',
      how: 'Un nivel puede decidirse en el último cambio.',
    },
    finish: { title: 'Juega hasta el final', how: 'Lo que queda en el tablero no puntúa.' },
  },
  attempt: {
    title: (move) => `Prueba la jugada ${format.number(move)}`,
    prompt: 'Busca una jugada mejor.',
    clockStopped: 'El reloj está parado.',
    midChain: 'Hay una cadena en marcha, que sigue tras tu cambio.',
    begun: 'Aún no combina. Haz ahora el cambio que prepara.',
    checking: 'Comprobando esa jugada…',
    failed: 'No se pudo comprobar esa jugada.',
    right: '¡Correcto!',
    best: 'Es la mejor jugada que encontró el análisis.',
    better: '¡Es aún mejor que la jugada del análisis!',
    equal: 'Es tan buena como la mejor encontrada.',
    asGood: 'Es casi tan buena como la mejor encontrada.',
    wrong: 'No es esa',
    same: 'Esa es la jugada de la partida.',
    reversed: 'Son las gemas correctas, pero importa cuál mueves. Prueba al revés.',
    yours: 'Tu intento',
    answer: 'La solución',
    again: 'Probar otra vez',
    showAnswer: 'Ver la solución',
    next: 'Siguiente fallo',
    back: 'Volver al análisis',
    misses: (count) => `Esa jugada pierde ${points(count)}.`,
  },
  earned: (heading, titles) => `${heading}: ${format.list(titles)}`,
  andMore: (count) => `${format.number(count)} más`,
}
