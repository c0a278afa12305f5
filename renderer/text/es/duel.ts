import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const duel: Catalogue['duel'] = {
  swapsEach: (count) =>
    format.plural(count, { one: '# cambio cada uno', other: '# cambios cada uno' }),
  turn: 'Turno',
  yourTurn: 'Te toca',
  turnOf: (name) => `Le toca a ${name}`,
  swapOf: (swap, of) => `Cambio ${swap} de ${of}`,
  oneSwap: 'Un cambio',
  lastSwap: 'Último cambio',
  swapsLeft: (count) => format.plural(count, { one: 'Queda # cambio', other: 'Quedan # cambios' }),
  scoreOf: (name) => `Puntos de ${name}`,
  winCount: (count) => format.plural(count, { one: '# victoria', other: '# victorias' }),
  headStart: (count) => `Ventaja ${format.number(count)}`,
  level: 'Empate',
  youLead: (count) => `Vas ganando por ${format.number(count)}`,
  leads: (name, count) => `${name} va ganando por ${format.number(count)}`,
  lastTurn: (name) => `Lo que jugó ${name}`,
  rated: 'Con rating',
  unrated: 'Sin rating',
  takeBack: 'Deshacer',
  unrateQuestion: '¿Seguir sin rating?',
  unrateHelp: 'Con ayuda, tu rating no cambia. Si ganas, sí desbloqueas el siguiente bot.',
  giveUp: 'Rendirse',
  giveUpQuestion: '¿Te rindes?',
  giveUpHelp: (name) => `Pierdes este duelo y gana ${name}.`,
  givingUpIsRated: 'Cuenta para tu rating.',
  whoGivesUp: '¿Quién se rinde?',
  whoeverGivesUp: 'Quien se rinde pierde este duelo.',
  givesUp: (name) => `${name} se rinde`,
  stuck: (name) => `${name} no encontró jugada. Pulsa Continuar para probar otra vez.`,
  practiceOver: 'Solo era para practicar.',

  swaps: (name, from, to) => `${name} cambia ${from} por ${to}.`,
  scores: (name, count) => `${name} suma ${format.number(count)}.`,
  says: (name, line) => `${name}: «${line}»`,
  takenBack: 'Jugada deshecha.',

  youWin: '¡Ganas tú!',
  wins: (name) => `¡Gana ${name}!`,
  drawn: '¡Empate!',
  byPoints: (count) => format.plural(count, { one: 'por # punto', other: 'por # puntos' }),
  replayTurningPoint: (story) => `Ver de nuevo el momento decisivo. ${story}`,
  rating: 'Rating',
  aHeadStart: 'ventaja',
  aTakeBack: 'deshacer',
  runningScore: 'Duelos ganados',
  opened: '¡Nuevo rival!',
  play: (name) => `Retar a ${name}`,
  rematch: 'Revancha',

  rules: {
    aim: (each) => `Cada uno tiene ${each} cambios. Gana quien más puntos hace.`,
    turns:
      'Un turno son dos cambios: el primero puede preparar el segundo. El primer turno y el último son de un cambio.',
    sight: (count) =>
      `Cada columna muestra sus ${count} gemas siguientes. Solo esas caen en una cadena.`,
    leave: 'Ojo: tu rival puede llevarse lo que dejes.',
    rated:
      'Jugar contra un bot cambia tu rating, salvo si usas ayuda. Rendirse es perder, pero puedes salir y volver.',
  },
}
