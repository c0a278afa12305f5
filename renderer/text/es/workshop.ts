import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const workshop: Catalogue['workshop'] = {
  title: 'Taller',
  mine: 'Mis niveles',
  levelsOf: (name) => `Niveles de ${name}`,
  empty: 'Crea tu propio nivel',
  emptyHelp:
    'Pinta un tablero, juégalo y envíaselo a alguien. Aquí esperan también los niveles que te envíen.',
  sent: 'Recibido',
  notFinished: 'Sin acabar',
  notFinishedHelp: 'Este nivel está sin acabar. Edítalo para ver qué le falta.',
  waits: 'Partida en espera',
  page: (page) => `Página ${format.number(page)}`,
  previous: 'Página anterior',
  next: 'Página siguiente',
  find: 'Buscar un nivel',
  findHelp: 'Escribe una parte de su nombre.',
  showAll: 'Mostrar todos',
  noneFound: 'Ningún nivel se llama así.',

  newLevel: 'Nuevo nivel',
  untitled: 'Mi nivel',
  startEmpty: 'Empezar de cero',
  fromLevel: 'Desde un nivel',
  whose: 'De quién',
  surprise: 'Sorpréndeme',
  surpriseHelp: 'Un nivel nuevo, solo para ti. ¿Cómo lo quieres?',
  difficulties: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil' },
  enterCode: 'Escribir un código',
  making: 'Creando un nivel…',
  settingStars: 'Ajustando las estrellas…',

  edit: 'Editar',
  send: 'Enviar',
  copy: 'Copiar',
  copied: (name) => `«${name}» ya está en Mis niveles.`,
  rename: 'Renombrar',
  renameHelp: 'Conserva sus estrellas.',
  delete: 'Borrar',
  deleted: (name) => `Se ha borrado «${name}».`,
  makeMine: 'Hacerlo mío',
  received: 'Este nivel queda guardado en tu Taller.',

  toEditor: 'Volver al editor',
  record: { own: '¡Tu nuevo récord!', household: '¡El mejor resultado de todos!' },
}
