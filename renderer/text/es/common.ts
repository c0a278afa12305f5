import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const common: Catalogue['common'] = {
  back: 'Volver',
  cancel: 'Cancelar',
  close: 'Cerrar',
  ok: 'Aceptar',
  menu: 'Menú',
  mute: 'Silenciar',
  fullscreen: 'Pantalla completa',
  score: 'Puntos',
  best: 'Récord',
  anonymous: 'Anónimo',
  assisted: 'Con ayuda',
  watch: 'Ver',
  review: 'Análisis',
  copied: 'Copiado.',
}

const how = {
  pointer: 'Arrastra o haz clic en las dos.',
  keys: 'Elige una con Espacio y pulsa una flecha.',
  pad: 'Elige una con A y empújala.',
}

export const modes: Catalogue['modes'] = {
  gemmatch: {
    title: 'Gem Match',
    rule: 'Cambia libremente, combine o no.',
    tip: 'Cambia gemas vecinas, también en diagonal, para alinear tres. Todo cambio vale.',
    about:
      'Cambia una gema por cualquiera de sus ocho vecinas. El cambio vale aunque no combine, así que puedes preparar grandes cadenas. En los dos minutos se suman tres colores.',
  },
  blitz: {
    title: 'Blitz',
    rule: 'Match-3 a contrarreloj.',
    untimedRule: 'Match-3 sin reloj.',
    tip: 'Cambia dos gemas vecinas para alinear tres o más.',
    how,
    about:
      'Cambia gemas en horizontal o en vertical para alinear tres o más. Tienes un minuto. Sigue jugando mientras caen: cada oleada de una cadena da más puntos.',
  },
  collapse: {
    title: 'Collapse',
    rule: 'Elimina grupos. Los grandes dan más.',
    tip: `Elige un grupo de dos o más. Los grandes dan mucho más; vaciar el tablero, ${format.number(1000)}.`,
    about: `Elige un grupo de dos o más gemas que se toquen. Un grupo de n da (n\u00a0−\u00a02)², y vaciar el tablero, ${format.number(1000)} más. No hay reloj: intenta superar el par.`,
  },
  classic: {
    title: 'Clásico',
    rule: 'Sin reloj. No te quedes sin jugadas.',
    tip: 'Alinea tres o más. La partida acaba cuando no quedan jugadas, así que piensa con calma.',
    how,
    about:
      'Cambia como en Blitz, sin reloj, mientras queden jugadas. Los puntos llenan una barra, y cada barra llena es una fase que los multiplica. Las últimas fases dejan menos jugadas.',
  },
  zen: {
    title: 'Zen',
    rule: 'Sin reloj ni final. Solo gemas.',
    tip: 'Alinea tres o más. Siempre hay una jugada, y la partida te espera.',
    how,
    about:
      'Cambia como en Blitz, sin reloj ni final. Siempre hay una jugada. Cada fase trae otro paisaje y otra música, y nada se evalúa.',
  },
  duel: {
    title: 'Duelo',
    rule: 'Dos bandos, un tablero.',
    tip: 'Las gemas pequeñas van a caer. Se juega por turnos con las grandes.',
    how,
    about:
      'Dos bandos se turnan en un mismo tablero. Cada columna muestra las gemas que caerán en ella, así que no hay suerte en una jugada, y cada jugada es también lo que dejas al rival. Enfréntate a ocho bots o a otra persona.',
  },
}

export const board: Catalogue['board'] = {
  name: 'Tablero',
  empty: 'vacía',
  colours: {
    1: 'rubí',
    2: 'zafiro',
    3: 'esmeralda',
    4: 'topacio',
    5: 'amatista',
    6: 'ámbar',
    7: 'perla',
  },
  specials: { line: 'rayo', bomb: 'bomba', wild: 'comodín' },
}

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
  whatNext: 'Qué sigue',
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
