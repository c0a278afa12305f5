import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const notices: Catalogue['notices'] = {
  recovered: (files, folder) =>
    `Se apartaron datos dañados y se recuperó el resto: ${format.list(files)}. Las copias dañadas están en ${folder}.`,
  newerData: (files) =>
    `Los datos de una versión más reciente quedan intactos: ${format.list(files)}. Actualiza Gemfall para usarlos.`,
  more: (count) => `${format.number(count)} más`,
  cannotSave: {
    full: 'El disco está lleno y por ahora no se puede guardar. Sigue jugando: Gemfall lo reintentará.',
    'read-only':
      'La carpeta de datos es de solo lectura y por ahora no se puede guardar. Sigue jugando: Gemfall lo reintentará.',
    locked:
      'Un archivo está protegido o lo usa otro programa, y por ahora no se puede guardar. Sigue jugando: Gemfall lo reintentará.',
    other: 'Por ahora no se puede guardar. Sigue jugando: Gemfall lo reintentará.',
  },
  savingAgain: 'Ya se puede guardar de nuevo, y todo está en el disco.',
}

export const data: Catalogue['data'] = {
  title: 'Tus partidas',
  help: 'Un solo archivo guarda todas las partidas y los ajustes. Restaurar añade lo que falta y no borra nada.',
  backUp: 'Crear copia',
  restore: 'Restaurar',
  offerTitle: '¿Restaurar esta copia?',
  backedUp: (games, file) =>
    `${format.plural(games, { one: '# partida guardada', other: '# partidas guardadas' })} en ${file}.`,
  restored: (added, known, damaged) =>
    `Partidas añadidas: ${format.number(added)}. Ya existentes: ${format.number(known)}.${damaged > 0 ? ` Dañadas y omitidas: ${format.number(damaged)}.` : ''}`,
}
