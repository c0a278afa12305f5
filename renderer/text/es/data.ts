import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const notices: Catalogue['notices'] = {
  recovered: (files, folder) =>
    `Se apartaron datos dañados y se recuperó el resto: ${format.list(files)}. Las copias dañadas están en ${folder}.`,
  newerData: (files) =>
    `Los datos de una versión más reciente quedan intactos: ${format.list(files)}. Actualiza Gemfall para usarlos.`,
  unreadable: (files) =>
    `Esto no se puede leer ahora y queda intacto: ${format.list(files)}. Su contenido puede faltar mientras tanto. Gemfall sigue probando.`,
  incomplete: (files) =>
    `Esto está incompleto y quizá aún esté llegando: ${format.list(files)}. Queda intacto y se usará cuando esté completo.`,
  replaced: (files) =>
    `Otro programa ha sobrescrito una partida con otra distinta: ${format.list(files)}. Restaurar una copia recupera la anterior.`,
  readingAgain: {
    unreadable: 'Tus datos ya se pueden leer de nuevo.',
    incomplete: 'Tus archivos ya están completos.',
  },
  unfinishedRestore: (source) =>
    `La restauración de ${source} no terminó. Restáurala de nuevo para añadir el resto.`,
  more: (count) => `${format.number(count)} más`,
  cannotSave: {
    full: 'El disco está lleno y por ahora no se puede guardar. Sigue jugando: Gemfall sigue probando.',
    'read-only':
      'La carpeta de datos es de solo lectura y por ahora no se puede guardar. Sigue jugando: Gemfall sigue probando.',
    locked:
      'Un archivo está protegido o lo usa otro programa, y por ahora no se puede guardar. Sigue jugando: Gemfall sigue probando.',
    other: 'Por ahora no se puede guardar. Sigue jugando: Gemfall sigue probando.',
  },
  savingAgain: 'Ya se puede guardar, y está todo guardado.',
}

export const data: Catalogue['data'] = {
  title: 'Tus partidas',
  help: 'Un solo archivo guarda todas las partidas, los niveles y los ajustes. Restaurar añade lo que falta y no borra nada.',
  backUp: 'Crear copia',
  restore: 'Restaurar',
  offerTitle: '¿Restaurar esta copia?',
  backedUp: (games, file) =>
    games === 0
      ? `Copia guardada en ${file}.`
      : `${format.plural(games, { one: '# partida guardada', other: '# partidas guardadas' })} en ${file}.`,
  withLevels: (count) => `Incluye ${format.plural(count, { one: '# nivel', other: '# niveles' })}.`,
  counts: {
    added: (count) => `Partidas añadidas: ${format.number(count)}.`,
    puzzles: (count) => `Intentos de puzles y Sprints añadidos: ${format.number(count)}.`,
    known: (count) => `Ya estaban: ${format.number(count)}.`,
    deleted: (count) => `Siguen entre tus partidas borradas: ${format.number(count)}.`,
    deletedPuzzles: (count) =>
      `Intentos de puzles y Sprints que siguen borrados: ${format.number(count)}.`,
    levels: (count) => `Niveles añadidos o actualizados: ${format.number(count)}.`,
    deletedLevels: (count) => `Niveles que siguen borrados: ${format.number(count)}.`,
    damaged: (count) => `Dañadas y omitidas: ${format.number(count)}.`,
    newer: (count) => `Omitidas por necesitar un Gemfall más reciente: ${format.number(count)}.`,
    missing: (count) => `Archivos que ya faltaban en esta copia: ${format.number(count)}.`,
  },
  stopped: {
    cancelled: 'Se canceló la restauración. Restaura de nuevo para añadir el resto.',
    'cannot-save':
      'La restauración se detuvo porque no se puede guardar. Restaura de nuevo cuando se pueda.',
    'cannot-read':
      'La restauración se detuvo porque no se puede leer el resto de la copia. Prueba más tarde.',
  },
  restoring: 'Restaurando',
  gamesUnreadable:
    'La carpeta de tus partidas no se puede leer ahora, así que no se cambió nada. Puede que la use otro programa o que sus permisos no sean correctos.',
  gapsTitle: 'Esta copia está incompleta',
  lacks: (files) => `Falta lo que no se pudo leer: ${format.list(files)}.`,
  mayHaveThem: (file) => `Puede que la copia anterior, ${file}, aún lo tenga.`,
  keepBoth: 'Conservar ambas',
  replace: 'Reemplazar',
  game: (mode, score) => `${mode}, ${format.plural(score, { one: '# punto', other: '# puntos' })}`,
  games: (count) => format.plural(count, { one: '# partida', other: '# partidas' }),
  moves: (count) => format.plural(count, { one: '# jugada', other: '# jugadas' }),
  levels: (count) => format.plural(count, { one: '# nivel', other: '# niveles' }),
  level: (name) => (name ? `Nivel «${name}»` : 'Un nivel sin nombre'),
  showMore: 'Ver más',
  nothingHere: 'No hay ninguna.',
  delete: 'Borrar',
  deleteTitle: '¿Borrar esta partida?',
  deleteHelp:
    'Dejará de contar para récords, estadísticas, rachas y logros. Puedes recuperarla en Partidas borradas.',
  wereDeleted: (count) =>
    `${format.plural(count, { one: '# partida borrada', other: '# partidas borradas' })}.`,
  resetRecords: 'Reiniciar récords',
  resetTitle: '¿Reiniciar los récords de este jugador?',
  player: 'Jugador',
  resetHelp: (name, count) =>
    `Esto borra ${format.plural(count, { one: '# partida terminada', other: '# partidas terminadas' })} de ${name}. Sus récords, estrellas, premios, estadísticas, racha y logros empiezan de cero. Las partidas borradas se pueden recuperar.`,
  reset: 'Reiniciar',
  resetPuzzles:
    'También se borran su rating de puzles, sus intentos y sus Sprints, que se pueden recuperar. Los favoritos se quedan.',
  puzzleRecords: (count) =>
    format.plural(count, { one: '# registro de puzles', other: '# registros de puzles' }),
  wereReset: (what) => `Se ha borrado: ${what}.`,
  nothingToReset: 'No hay partidas terminadas que reiniciar.',
  deleted: 'Partidas borradas',
  deletedHelp: 'Ya no cuentan. Se quedan aquí hasta que las elimines.',
  deletedAt: (when) => `borrado: ${when}`,
  putBack: 'Recuperar',
  wasPutBack: 'De vuelta en tu historial.',
  levelPutBack: 'El nivel ha vuelto al taller.',
  erase: 'Eliminar',
  eraseTitle: '¿Eliminar para siempre?',
  eraseHelp: (what) => `${what}. Solo una copia de seguridad podría deshacerlo.`,
  notReset:
    'Algunas partidas o puzles no se pueden leer ahora, así que no se ha borrado nada. Inténtalo más tarde.',
  notErased:
    'Algunos archivos están en uso o protegidos y no se han podido eliminar. Siguen borrados. Inténtalo más tarde.',
  wasErased: 'Eliminado para siempre.',
}
