import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const players: Catalogue['players'] = {
  add: 'Nuevo jugador',
  yourName: '¿Cómo te llamas?',
  joins: (name) => `${name} ya juega aquí. Si aceptas, tus partidas se suman a las suyas.`,
  edit: 'Editar',
  editTitle: 'Editar jugador',
  renameHelp: 'Otro nombre no te quita partidas, estrellas ni rating.',
  isHere: (name) => `${name} ya juega aquí. Pulsa Aceptar y le toca.`,
  taken: (name) => `${name} ya tiene ese nombre. Si es la misma persona, elige Unir.`,
  gem: 'Gema',
  colour: 'Color',
  colours: {
    rose: 'rosa',
    peach: 'melocotón',
    lemon: 'amarillo',
    mint: 'verde',
    sky: 'azul',
    lilac: 'lila',
  },
  gentle: 'Tranquilo',
  gentleHelp:
    'En las partidas las pistas llegan solas, los niveles dan más jugadas y no se muestran el rating ni la precisión. Ganas estrellas, pero no récords.',
  merge: 'Unir',
  mergeTitle: (name) => `¿Unir a ${name} con otro jugador?`,
  mergeInto: 'Con',
  mergeHelp: (name, into) =>
    `Las partidas, estrellas, puzles y niveles de ${name} pasan a ${into}, y ${name} sale de la lista. Solo se puede deshacer justo después.`,
  merged: (name, into) => `${name} ya forma parte de ${into}.`,
  remove: 'Quitar',
  removeTitle: (name) => `¿Quitar a ${name}?`,
  removeHelp:
    'Sus partidas, estrellas, puzles y niveles se van también. Todo se recupera en Ajustes, en Partidas borradas.',
  removed: (name) => `Se ha quitado a ${name}.`,
  withAll: (name, games) => `${name}, con ${games} y todo lo suyo`,
  wasPutBack: 'El jugador ha vuelto.',
  deleteTheirs: (name) => `¿Borrar esta partida de ${name}?`,
  unfinished: 'Partidas sin terminar',
  spoilsUnfinished:
    'Tienes una partida sin terminar en este tablero. Si miras ahora, contará como «con ayuda».',
  giveUp: 'Abandonar',
  household: 'Resultados de todos',
  bests: 'Récord de cada jugador',
  raceGame: (name, score) => `Corre contra los ${format.number(score)} de ${name}`,
  heldBy: (name) => `de ${name}`,
  newOwnBest: '¡Tu mejor partida!',
  lastTry: {
    name: 'tu último intento',
    won: '¡Has superado tu último intento!',
    lost: 'Tu último intento fue mejor.',
    scored: (score) => `Hizo ${format.number(score)}.`,
  },
}
