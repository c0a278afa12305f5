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
  headStart: (count) => `Bonus ${format.number(count)}`,
  level: 'Gleichstand',
  youLead: (count) => `Du führst mit ${format.number(count)}`,
  leads: (name, count) => `${name} führt mit ${format.number(count)}`,
  lastTurn: (name) => `Zuletzt: ${name}`,
  rated: 'Gewertet',
  unrated: 'Ungewertet',
  takeBack: 'Zurücknehmen',
  unrateQuestion: 'Ungewertet weiterspielen?',
  unrateHelp:
    'Mit Hilfe bleibt deine Wertung gleich. Ein Sieg schaltet trotzdem den nächsten Bot frei.',
  giveUp: 'Aufgeben',
  giveUpQuestion: 'Aufgeben?',
  giveUpHelp: (name) => `Du verlierst dieses Duell, und ${name} gewinnt.`,
  givingUpIsRated: 'Es zählt für deine Wertung.',
  whoGivesUp: 'Wer gibt auf?',
  whoeverGivesUp: 'Wer aufgibt, verliert dieses Duell.',
  givesUp: (name) => `${name} gibt auf`,
  stuck: (name) => `${name} ist kein Zug eingefallen. Mit „Weiter“ gibt es einen neuen Versuch.`,
  practiceOver: 'Das war nur zum Üben.',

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
  aHeadStart: 'Bonus',
  aTakeBack: 'Zurücknehmen',
  runningScore: 'Siege',
  opened: 'Neuer Gegner!',
  play: (name) => `Gegen ${name}`,
  rematch: 'Revanche',

  rules: {
    aim: (each) => `Ihr habt je ${each} Züge. Wer mehr Punkte hat, gewinnt.`,
    turns:
      'Wer dran ist, zieht zweimal: Der erste Zug kann den zweiten vorbereiten. Ganz am Anfang und am Ende ist es nur ein Zug.',
    sight: (count) =>
      `Jede Spalte zeigt ihre nächsten ${count} Steine. Nur diese fallen in einer Kette.`,
    leave: 'Vorsicht: Was du liegen lässt, kann dein Gegner nehmen.',
    rated:
      'Spiele gegen Bots ändern deine Wertung, außer mit Hilfe. Wer aufgibt, verliert, aber du kannst gehen und später weiterspielen.',
  },
}
