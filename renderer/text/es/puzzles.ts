import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const swaps = (count: number): string =>
  format.plural(count, { one: 'una jugada', other: '# jugadas' })
const gems = (count: number): string => format.plural(count, { one: '# gema', other: '# gemas' })
const SPECIAL = { line: 'un rayo', bomb: 'una bomba', wild: 'un comodín' }

export const puzzles: Catalogue['puzzles'] = {
  title: 'Problemas',
  puzzle: 'Problema',
  yourRating: 'Tu rating',
  ratingOf: (rating) => `Rating ${rating}`,
  invitation: 'Sin reloj ni azar',
  estimates:
    'El rating de cada problema es una estimación: sale de analizar todas las jugadas, no de partidas de personas.',
  estimated: 'Estimación',
  provisional: 'El interrogante desaparece cuando tu rating se asienta.',
  solvedCount: (solved, tried) =>
    `${format.number(solved)} de ${format.number(tried)} a la primera`,
  overTime: 'Evolución del rating',
  chartSummary: (tries, first, last) =>
    `De ${first} a ${last} en ${format.plural(tries, { one: '# problema', other: '# problemas' })}.`,
  noChart: 'Resuelve un problema para empezar tu curva.',
  play: 'Resolver problemas',
  difficulty: 'Dificultad',
  difficulties: { easier: 'Fácil', normal: 'Normal', harder: 'Difícil' },
  allSeen: 'Ya has intentado todos los problemas de este tipo.',

  goals: {
    clear: 'Vacía el tablero',
    make: (special, moves) => `Crea ${SPECIAL[special]} en ${swaps(moves)}`,
    pair: (moves) => `Activa una pareja en ${swaps(moves)}`,
    chain: (waves, moves) => `Logra una cadena de ${format.number(waves)} en ${swaps(moves)}`,
  },
  manners: {
    match: 'cada jugada debe combinar',
    free: 'también en diagonal, combine o no',
    collapse: 'elige grupos de dos o más',
  },
  advice: {
    clear: 'No caen gemas nuevas ni se crean especiales. Cada intercambio necesita dos gemas.',
    endgame: 'Las gemas caen y las columnas vacías se cierran. No llegan gemas nuevas.',
    line: 'Cuatro en línea crean un rayo. No caen gemas nuevas.',
    bomb: 'Dos filas cruzadas en L, T o + crean una bomba. No caen gemas nuevas.',
    wild: 'Cinco en línea crean un comodín. No caen gemas nuevas.',
    pair: 'Intercambia dos especiales entre sí. No caen gemas nuevas.',
    chain: 'Una sola jugada debe provocar todas las oleadas, una tras otra. No caen gemas nuevas.',
  },
  stages: {
    asking: 'Te toca',
    right: '¡Bien!',
    goOn: 'Sigue así.',
    wrong: 'Esa no',
    takenBack: 'Se deshace la jugada.',
    solved: '¡Resuelto!',
    firstTry: 'A la primera.',
    withHelp: 'No a la primera, pero lo has logrado.',
    shown: 'Esa era la solución',
    broken: 'El motor no pudo analizar este problema.',
  },
  reasons: {
    atBest: 'Desde ahí falla hasta el mejor juego.',
    stranded: (colour, count) =>
      count === 1
        ? `Queda una gema aislada (${colour}), sin más de su color.`
        : `Quedan dos gemas aisladas (${colour}): hacen falta tres.`,
    stuck: (count) => `Eso deja ${gems(count)} y ninguna jugada.`,
    noWay: (left) => `Desde ahí no se llega al objetivo en ${swaps(left)}.`,
    notMade: {
      line: 'Era la última jugada, y no creó ningún rayo.',
      bomb: 'Era la última jugada, y no creó ninguna bomba.',
      wild: 'Era la última jugada, y no creó ningún comodín.',
    },
    shortChain: (waves, needed) =>
      `Esa cadena se quedó en ${format.number(waves)}, y debe llegar a ${format.number(needed)}.`,
    notMet: 'Era la última jugada, y no cumplió el objetivo.',
  },
  hints: {
    gem: (cell) => `Mueve la gema de ${cell}.`,
    colour: (colour) => `Elige un grupo de este color: ${colour}.`,
    swap: (from, to) => `Intercambia ${from} con ${to}.`,
    onto: (from, to) => `Mueve ${from} a ${to}.`,
    pick: (cell) => `Elige el grupo de ${cell}.`,
  },
  showMove: 'Ver jugada',
  solution: 'Solución',
  next: 'Siguiente',
  again: 'Repetir',
  atStake: 'Solo puntúa el primer intento. Un error, una pista o la solución cuentan como fallo.',
  unrated: 'Este no cambia tu rating.',
  ratingNow: (rating, change) => `Tu rating es ${rating} (${format.signed(change)}).`,
  shareTitle: 'Compartir este problema',
  shareHelp: 'Quien lo reciba escribe este código en Abrir, en el menú.',

  daily: 'Problema del día',
  dailyHelp: 'El mismo para todos. Mantiene tu racha.',
  states: { passed: 'Resuelto a la primera', solved: 'Resuelto', shown: 'Solución vista' },
  solve: 'Resolverlo',
  look: 'Volver a ver',

  rush: {
    title: 'Sprint',
    help: 'Tres minutos de problemas cada vez más difíciles. Tres errores y se acabó.',
    start: 'Empezar sprint',
    solved: 'Resueltos',
    mistakes: (made, most) => `Errores: ${format.number(made)} de ${format.number(most)}`,
    end: 'Terminar sprint',
    hidden: 'El tablero se oculta mientras el reloj está parado.',
    out: 'Tres errores',
    ended: 'Sprint terminado',
    result: (solved) =>
      format.plural(solved, { one: '# problema resuelto', other: '# problemas resueltos' }),
    record: '¡Tu mejor sprint!',
    lookBack: 'Elige uno para repetirlo sin reloj.',
    kept: 'Tu último sprint queda en Mejores sprints.',
    entry: (place, solved) =>
      `Problema ${format.number(place)}: ${solved ? 'resuelto' : 'fallado'}`,
    again: 'Otro sprint',
    table: 'Mejores sprints',
    date: 'Fecha',
  },

  misses: {
    title: 'Mis fallos',
    help: 'Los fallos claros de tus partidas vuelven como problemas, hasta que los resuelvas a la primera.',
    none: 'Aún no hay. Se buscan en tus partidas, pero no todas tienen alguno.',
    due: (count) => format.plural(count, { one: '# pendiente', other: '# pendientes' }),
    play: 'Repasar mis fallos',
    returns: (date) => `Vuelve el ${date}`,
    ready: 'Pendiente',
    mastered: 'Dominado',
    from: (mode, date, move) => `${mode}, ${date}, jugada ${format.number(move)}`,
    seeGame: 'Ver la partida',
    dismiss: 'Descartar este fallo',
    dismissed: 'Fallo descartado.',
  },

  themesTitle: 'Practica un tema',
  strongest: 'Puntos fuertes',
  weakest: 'Puntos débiles',
  noStrengths: 'Tras unos cuantos problemas verás aquí tus temas más fuertes y más débiles.',
  untried: 'Sin intentar',
  themes: {
    cascade: { name: 'Cascada', line: 'Las gemas que caen combinan por ti.' },
    double: { name: 'Doble', line: 'Una jugada combina dos colores a la vez.' },
    quiet: { name: 'Jugada tranquila', line: 'La primera jugada quita poco o nada.' },
    apart: { name: 'Separar un par', line: 'Deja dos que se tocan: cada una hace falta aparte.' },
    join: { name: 'Unir un color', line: 'Reúne un color disperso y quítalo entero.' },
    column: { name: 'Cerrar columna', line: 'Vacía una columna para juntar a sus vecinas.' },
    diagonal: { name: 'Diagonal', line: 'La jugada clave cruza una esquina.' },
    line: { name: 'Rayo', line: 'Alinea cuatro.' },
    bomb: { name: 'Bomba', line: 'Cruza dos filas en L, T o +.' },
    wild: { name: 'Comodín', line: 'Alinea cinco.' },
    pair: { name: 'Dos especiales', line: 'Junta dos especiales e intercámbialas.' },
    chain: { name: 'Cadena', line: 'Provoca una oleada tras otra con una jugada.' },
    order: { name: 'Orden', line: 'Las jugadas buenas solo sirven en el orden correcto.' },
  },
}
