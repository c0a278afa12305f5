import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const games = (count: number): string =>
  format.plural(count, { one: '# partida', other: '# partidas' })

export const statistics: Catalogue['statistics'] = {
  player: 'Jugador',
  everyone: 'Todos',
  empty: 'Aún no hay nada. Juega una partida y verás qué tal vas.',
  games: 'Partidas',
  gameCount: games,
  assistedCount: (count) => `${format.number(count)} con ayuda`,
  average: 'Media',
  recentAverage: (count, average) => `Últimas ${format.number(count)}: ${format.number(average)}`,
  specialsMade: 'Especiales',
  boardsCleared: 'Tableros vaciados',
  shareOfPar: (percent) => `${format.percent(percent)} del par de media`,
  scoreChart: 'Evolución de los puntos',
  accuracyChart: 'Evolución de la precisión',
  trend: 'Tendencia',
  chartSummary: (count, low, high, from, to) =>
    `${games(count)}, entre ${low} y ${high}. La tendencia va de ${from} a ${to}.`,
  noAccuracy: 'La precisión aparecerá aquí cuando se analice una partida.',
  analysing: (left) => `Analizando ${games(left)}…`,
  achievements: 'Logros',
  achievementsHelp:
    'Se consiguen al acabar la partida. Con ayuda, solo los del reto diario, los del viaje y algunos del duelo; con tableros y niveles de archivos, ninguno.',
  earnedCount: (earned, total) => `${format.number(earned)} de ${format.number(total)}`,
  locked: 'Bloqueado',
  earnedOn: (date) => `El ${date}`,
  newAchievements: (count) => format.plural(count, { one: 'Nuevo logro', other: 'Nuevos logros' }),
}

export const achievements: Catalogue['achievements'] = {
  line: { title: 'Cuatro en raya', how: 'Alinea cuatro gemas para crear un rayo.' },
  bomb: { title: 'Piedra angular', how: 'Combina gemas en L o en T para crear una bomba.' },
  wild: { title: 'Choca esos cinco', how: 'Alinea cinco gemas para crear un comodín.' },
  'line+line': {
    title: 'Encrucijada',
    how: 'Intercambia dos rayos para eliminar una fila y una columna.',
  },
  'line+bomb': {
    title: 'Brocha gorda',
    how: 'Cambia un rayo por una bomba para eliminar tres filas y tres columnas.',
  },
  'line+wild': {
    title: 'Juego de luces',
    how: 'Cambia un rayo por un comodín: cada gema de su color estalla como un rayo.',
  },
  'bomb+bomb': { title: 'Cráter', how: 'Intercambia dos bombas para eliminar un cuadrado de 5×5.' },
  'bomb+wild': {
    title: 'Pirotecnia',
    how: 'Cambia una bomba por un comodín: cada gema de su color estalla como una bomba.',
  },
  'wild+wild': {
    title: 'Supernova',
    how: 'Intercambia dos comodines para vaciar todo el tablero.',
  },
  chain5: {
    title: 'Reacción en cadena',
    how: 'Logra un combo ×5. Combinar abajo hace caer más gemas.',
  },
  chain10: {
    title: 'Avalancha',
    how: 'Logra un combo ×10. Juega mientras caen las gemas y la cadena seguirá.',
  },
  wave: {
    title: 'Maremoto',
    how: 'Elimina 30 gemas de golpe. Una explosión activa las especiales que alcanza.',
  },
  group20: { title: 'Buena cosecha', how: 'Elimina un grupo de 20 en Collapse. ¡Son 324 puntos!' },
  group40: {
    title: 'Veta madre',
    how: 'Elimina un grupo de 40 en Collapse. Guarda un color y despeja el resto.',
  },
  emptyBoard: {
    title: 'Tabla rasa',
    how: `Vacía un tablero de Collapse de 64 gemas o más y gana ${format.number(1000)} puntos extra.`,
  },
  par: {
    title: 'A la par',
    how: 'Alcanza el par, la marca del ordenador, en un tablero de Collapse de 64 gemas o más.',
  },
  stage5: { title: 'Con más ganas', how: 'Llega a la fase 5 en Clásico.' },
  stage10: { title: 'Fondista', how: 'Llega a la fase 10 en Clásico.' },
  stage15: { title: 'Contra viento y marea', how: 'Llega a la fase 15 en Clásico.' },
  accuracy75: {
    title: 'Vista de lince',
    how: 'Logra un 75\u00a0% de precisión en una partida de 20 jugadas o más. El análisis muestra qué se te escapó.',
  },
  accuracy90: {
    title: 'Talla maestra',
    how: 'Logra un 90\u00a0% de precisión en una partida de 20 jugadas o más.',
  },
  daily: { title: 'Gema del día', how: 'Juega un reto, puzle o nivel diario en su día.' },
  streak3: { title: 'Triplete', how: 'Juega un reto, puzle o nivel diario tres días seguidos.' },
  streak7: {
    title: 'Semana completa',
    how: 'Juega un reto, puzle o nivel diario siete días seguidos.',
  },
  bronze: { title: 'En el podio', how: 'Gana una medalla de bronce o mejor, sin ayuda.' },
  silver: { title: 'Plata de ley', how: 'Gana una medalla de plata o mejor, sin ayuda.' },
  gold: { title: 'Patrón oro', how: 'Gana una medalla de oro o mejor, sin ayuda.' },
  diamond: { title: 'Impecable', how: 'Gana una medalla de diamante, sin ayuda.' },
  puzzle: { title: 'Eureka', how: 'Resuelve un puzle con rating a la primera.' },
  puzzles100: { title: 'Centenario', how: 'Resuelve 100 puzles con rating a la primera.' },
  puzzleRun: {
    title: 'Mente clara',
    how: 'Resuelve diez puzles seguidos con rating a la primera.',
  },
  rating1500: {
    title: 'Gran pensador',
    how: 'Llega a 1500 de rating en puzles, sin interrogante.',
  },
  rush10: { title: 'Mente ágil', how: 'Resuelve diez puzles en un Sprint.' },
  miss: { title: 'Lección aprendida', how: 'Resuelve uno de tus propios fallos a la primera.' },
  level: { title: 'Primeros pasos', how: 'Gana un nivel del viaje.' },
  threeStars: { title: 'Estrella en ascenso', how: 'Gana tres estrellas en un nivel del viaje.' },
  region: { title: 'Caminante', how: 'Gana los diez niveles de una región.' },
  crown: { title: 'Coronación', how: 'Gana los sesenta niveles.' },
  everyStar: { title: 'Constelación', how: 'Gana todas las estrellas del viaje.' },
  duelWin: { title: 'Primera victoria', how: 'Gana un duelo.' },
  duelPerson: {
    title: 'En buena compañía',
    how: 'Juega un duelo hasta el final con otra persona.',
  },
  duelClose: { title: 'Por los pelos', how: 'Gana un duelo por 50 puntos o menos, sin ayuda.' },
  duelComeback: {
    title: 'Remontada',
    how: 'Gana un duelo tras ir 500 puntos por detrás, sin ayuda.',
  },
  duelHalf: { title: 'A media altura', how: 'Vence a Cascade, el cuarto bot de la escalera.' },
  duelTop: { title: 'Domador de dragones', how: 'Vence a Obsidian, el mejor bot, sin ayuda.' },
}
