import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const menu: Catalogue['menu'] = {
  newGame: 'Nueva partida',
  continue: 'Continuar',
  options: 'Opciones',
  best: (score) => `Récord ${format.number(score)}`,
  noBest: 'Sin récord',
  daily: 'Reto diario',
  scores: 'Récords',
  history: 'Historial',
  statistics: 'Estadísticas',
  open: 'Abrir',
  settings: 'Ajustes',
  about: 'Acerca de',
  exit: 'Salir',
  whatNext: '¿Y ahora?',
  streak: (days) => `${days} de racha`,
  startStreak: 'Empieza una racha',
  keepStreak: (days) => `${days} de racha: ¡sigue!`,
  dailiesPlayed: (played, count) => `Hoy: ${played} de ${count}`,
  nextMedal: (target) => `Meta: ${target}`,
  saved: (score) => `Guardada con ${format.number(score)}`,
  changePlayer: 'Cambiar de jugador',
  whoIsPlaying: '¿Quién juega?',
  name: 'Nombre',
  nameHelp: 'Aparece junto a tus puntos y no sale de este equipo. Puedes dejarlo en blanco.',
  nameTooLong: (limit) => `Demasiado largo: ${format.number(limit)} caracteres como máximo.`,
  goodbye: (name) => `¡Hasta pronto, ${name}!`,
  unfinished: 'Tienes una partida a medias',
  unfinishedHelp: (score) =>
    `Llevas ${format.plural(score, { one: '# punto', other: '# puntos' })}. Una partida nueva la reemplaza.`,
}
