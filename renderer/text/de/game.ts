import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# Punkt', other: '# Punkte' })
const tiles = (count: number): string => format.plural(count, { one: '# Stein', other: '# Steine' })

export const game: Catalogue['game'] = {
  time: 'Zeit',
  combo: 'Kombo',
  tilesLeft: 'Steine',
  par: 'Par',
  daily: 'Tagesspiel',
  pause: 'Pause',
  paused: 'Pause',
  resume: 'Weiter',
  saveAndLeave: 'Später weiter',
  restart: 'Neustart',
  endGame: 'Spiel beenden',
  hint: 'Tipp',
  undo: 'Rückgängig',
  redo: 'Wiederholen',
  showMe: 'Zeig’s mir',
  thinking: 'Mal überlegen…',
  enginePlays: 'Schau dem Computer zu.',
  engineScored: (score) => `Der Computer holt ${points(score)}.`,
  backToGame: 'Selbst spielen',
  keepPlaying: 'Weiterspielen',
  restartQuestion: 'Neu starten?',
  restartHelp: 'Dieses Spiel ist dann weg.',
  restartDailyHelp: 'Dieser Versuch zählt trotzdem für den Tag, mit deinen Punkten bis jetzt.',
  endQuestion: 'Hier aufhören?',
  endHelp: 'Du behältst deine Punkte.',
  noHint: 'Gerade gibt es keinen Tipp.',
  lead: (lead) => (lead === 0 ? 'Gleichauf mit dem Rekord' : `${format.signed(lead)} zum Rekord`),
  goalsOf: (name, met) => (met ? `Ziele erreicht (${name})` : `Ziele verfehlt (${name})`),
  leadOver: (lead, name) =>
    lead === 0 ? `Gleichauf mit ${name}` : `${format.signed(lead)} gegen ${name}`,
  group: (size, worth) => `${tiles(size)} · +${format.number(worth)}`,
  newColour: (colour) => `Neue Farbe: ${colour}`,
  reshuffle: 'Kein Zug: neu mischen!',
  timeUp: 'Zeit ist um!',
  cleared: 'Abgeräumt!',
  noGroups: 'Keine Gruppen mehr',
  anyKey: 'Zum Starten klicken oder eine Taste drücken',
  anyButton: 'Zum Starten eine Taste drücken',
  eachColour: 'Steine jeder Farbe',
  colourCount: (colour, count) => `${colour}: ${format.number(count)}`,
  loneTile: (colour) => `${colour} gibt es nur noch einmal: Das Brett wird nicht mehr leer.`,
  leavesOne: 'lässt einen seiner Farbe übrig',
  undoLastMove: 'Letzten Zug zurücknehmen',
  chainOver: 'vorbei',
  lastMove: 'Letzter Zug!',
  practice: 'Übung',
  practiceOver: (score) => `Du hast ${points(score)} geschafft. Das war nur zum Üben.`,
  backToReview: 'Zur Analyse',
}

export const tips: Catalogue['tips'] = {
  line: 'Ein Strahl! Bring ihn in einen Treffer: Er räumt eine Reihe oder Spalte ab.',
  bomb: 'Eine Bombe! Bring sie in einen Treffer: Sie räumt alles ringsum ab.',
  wild: 'Ein Joker! Bring ihn in einen Treffer: Er räumt die ganze Farbe ab.',
  wildNeeds:
    'Ein Joker braucht einen Treffer: Leg ihn in eine Reihe mit zwei gleichen, oder tausche ihn mit einem Spezialstein.',
}

export const speech: Catalogue['speech'] = {
  chain: (gained, combo, score) =>
    `${points(gained)}${combo > 1 ? `, Kombo ${format.number(combo)}` : ''}. Stand: ${points(score)}.`,
  pick: (size, gained, score) => `${tiles(size)}, ${points(gained)}. Stand: ${points(score)}.`,
  made: (cell) => `Neu: ${cell}.`,
  group: (size, worth) => `Gruppe aus ${format.number(size)} Steinen, ${points(worth)}.`,
  selected: (cell) => `${cell} gewählt.`,
  deselected: 'Auswahl aufgehoben.',
  swapped: 'Getauscht.',
  noMatch: 'Kein Treffer.',
  noGroup: 'Hier ist keine Gruppe.',
  undone: (score) => `Zurückgenommen. Stand: ${points(score)}.`,
  secondsLeft: (seconds) =>
    format.plural(seconds, { one: 'Noch # Sekunde.', other: 'Noch # Sekunden.' }),
  hintSwap: (from, to) => `Tipp: Tausche ${from} mit ${to}.`,
  hintOneWay: (from, to) => `Tipp: Zieh ${from} auf ${to}.`,
  hintPick: (cell) => `Tipp: Wähle ${cell}.`,
  movesLeft: (moves) => format.plural(moves, { one: 'Noch # Zug.', other: 'Noch # Züge.' }),
}
