import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const duel: Catalogue['duel'] = {
  swapsEach: (count) => format.plural(count, { one: 'Je # Zug', other: 'Je # Züge' }),
  turn: 'Am Zug',
  yourTurn: 'Du bist dran',
  turnOf: (name) => `${name} ist dran`,
  swapOf: (swap, of) => `Zug ${swap} von ${of}`,
  oneSwap: 'Ein Zug',
  lastSwap: 'Letzter Zug',
  swapsLeft: (count) => format.plural(count, { one: 'Noch # Zug', other: 'Noch # Züge' }),
  scoreOf: (name) => `Punkte von ${name}`,
  winCount: (count) => format.plural(count, { one: '# Sieg', other: '# Siege' }),
  headStart: (count) => `Vorgabe ${format.number(count)}`,
  level: 'Gleichstand',
  youLead: (count) => `Du führst mit ${format.number(count)}`,
  leads: (name, count) => `${name} führt mit ${format.number(count)}`,
  lastTurn: (name) => `Zuletzt: ${name}`,
  rated: 'Gewertet',
  unrated: 'Ungewertet',
  takeBack: 'Zurücknehmen',
  unrateQuestion: 'Ungewertet weiterspielen?',
  unrateHelp:
    'Mit Hilfe bleibt deine Wertung, wie sie ist. Ein Sieg öffnet trotzdem den nächsten Bot.',
  giveUp: 'Aufgeben',
  giveUpQuestion: 'Aufgeben?',
  giveUpHelp: (name) => `Du verlierst dieses Duell, und ${name} gewinnt.`,
  givingUpIsRated: 'Es zählt für deine Wertung.',
  whoGivesUp: 'Wer gibt auf?',
  whoeverGivesUp: 'Wer aufgibt, verliert dieses Duell.',
  givesUp: (name) => `${name} gibt auf`,
  stuck: (name) => `${name} konnte keinen Zug berechnen. Spiele weiter, um es erneut zu versuchen.`,
  practiceOver: 'Eine Übung wird nirgends gezählt.',

  swaps: (name, from, to) => `${name} tauscht ${from} mit ${to}.`,
  scores: (name, count) => `${name} holt ${format.number(count)}.`,
  says: (name, line) => `${name}: „${line}“`,
  takenBack: 'Zurückgenommen.',

  youWin: 'Du gewinnst!',
  wins: (name) => `${name} gewinnt!`,
  drawn: 'Unentschieden!',
  byPoints: (count) => format.plural(count, { one: 'mit # Punkt', other: 'mit # Punkten' }),
  replayTurningPoint: (story) => `Den Wendepunkt noch einmal zeigen. ${story}`,
  rating: 'Wertung',
  aHeadStart: 'Vorgabe',
  aTakeBack: 'Zurücknehmen',
  runningScore: 'Siege',
  opened: 'Neuer Gegner!',
  play: (name) => `Gegen ${name}`,
  rematch: 'Revanche',

  rules: {
    aim: (each) => `Jede Seite hat ${each} Züge. Wer mehr Punkte hat, gewinnt.`,
    turns:
      'Wer dran ist, zieht zweimal: Der erste Zug kann den zweiten vorbereiten. Ganz am Anfang und am Ende ist es nur ein Zug.',
    sight: (count) =>
      `Jede Spalte zeigt ihre nächsten ${count} Steine. Nur diese fallen in einer Kette.`,
    leave: 'Was du auf dem Brett lässt, kann die andere Seite nehmen.',
    rated:
      'Ein Duell gegen einen Bot ändert deine Wertung, außer mit Hilfe. Wer aufgibt, verliert. Wenn du gehst, wartet das Duell auf dich.',
  },
}
