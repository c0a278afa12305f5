import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const swaps = (count: number): string =>
  format.plural(count, { one: 'einem Zug', other: '# Zügen' })
const SPECIAL = { line: 'einen Strahl', bomb: 'eine Bombe', wild: 'einen Joker' }

export const puzzles: Catalogue['puzzles'] = {
  title: 'Rätsel',
  puzzle: 'Rätsel',
  yourRating: 'Wertung',
  ratingOf: (rating) => `Wertung ${rating}`,
  invitation: 'Ohne Uhr und Zufall',
  estimates:
    'Die Wertung eines Rätsels ist geschätzt: Sie stammt aus einer Suche über alle Züge, nicht aus dem Spiel von Menschen.',
  estimated: 'Schätzung',
  provisional: 'Das Fragezeichen verschwindet, sobald sich deine Wertung eingependelt hat.',
  solvedCount: (solved, tried) => `${format.number(solved)} von ${format.number(tried)} auf Anhieb`,
  overTime: 'Verlauf der Wertung',
  chartSummary: (tries, first, last) =>
    `Von ${first} auf ${last} in ${format.plural(tries, { one: '# Rätsel', other: '# Rätseln' })}.`,
  noChart: 'Löse ein Rätsel, dann beginnt deine Kurve.',
  play: 'Rätsel lösen',
  difficulty: 'Schwierigkeit',
  difficulties: { easier: 'Leichter', normal: 'Normal', harder: 'Schwerer' },
  allSeen: 'Du hast alle Rätsel dieser Art versucht.',

  goals: {
    clear: 'Räume das Brett leer',
    make: (special, moves) => `Baue ${SPECIAL[special]} in ${swaps(moves)}`,
    pair: (moves) => `Zünde ein Paar in ${swaps(moves)}`,
    chain: (waves, moves) => `Schaffe eine ${format.number(waves)}er-Kette in ${swaps(moves)}`,
  },
  manners: {
    match: 'jeder Tausch muss eine Reihe bilden',
    free: 'auch diagonal, auch ohne Reihe',
    collapse: 'wähle Gruppen ab zwei Steinen',
  },
  advice: {
    clear: 'Es kommen keine neuen Steine und keine Spezialsteine. Ein Tausch braucht zwei Steine.',
    endgame: 'Steine fallen, leere Spalten schließen sich. Neue Steine kommen nicht.',
    line: 'Vier in einer Reihe ergeben einen Strahl. Neue Steine kommen nicht.',
    bomb: 'Zwei Reihen als L, T oder + ergeben eine Bombe. Neue Steine kommen nicht.',
    wild: 'Fünf in einer Reihe ergeben einen Joker. Neue Steine kommen nicht.',
    pair: 'Tausche zwei Spezialsteine miteinander. Neue Steine kommen nicht.',
    chain: 'Ein Tausch muss alle Wellen auslösen, eine nach der anderen. Neue Steine kommen nicht.',
  },
  stages: {
    asking: 'Du bist dran',
    right: 'Richtig!',
    goOn: 'Weiter so.',
    wrong: 'So nicht',
    takenBack: 'Der Zug wird zurückgenommen.',
    solved: 'Gelöst!',
    firstTry: 'Auf Anhieb.',
    withHelp: 'Nicht auf Anhieb, aber geschafft.',
    shown: 'Das war die Lösung',
    broken: 'Die Engine konnte dieses Rätsel nicht durchsuchen.',
  },
  reasons: {
    atBest: 'Von dort scheitert selbst das beste Spiel.',
    stranded: (colour, count) =>
      count === 1
        ? `Ein Stein (${colour}) bleibt als letzter seiner Farbe übrig.`
        : `Zwei Steine (${colour}) bleiben übrig: Eine Reihe braucht drei.`,
    stuck: (count) =>
      `${format.plural(count, { one: '# Stein bleibt', other: '# Steine bleiben' })} übrig, und kein Zug.`,
    noWay: (left) => `Von dort ist das Ziel in ${swaps(left)} nicht zu erreichen.`,
    notMade: {
      line: 'Das war der letzte Zug, und er ergab keinen Strahl.',
      bomb: 'Das war der letzte Zug, und er ergab keine Bombe.',
      wild: 'Das war der letzte Zug, und er ergab keinen Joker.',
    },
    shortChain: (waves, needed) =>
      `Die Kette endete bei ${format.number(waves)}, sie muss ${format.number(needed)} erreichen.`,
    notMet: 'Das war der letzte Zug, und er verfehlte das Ziel.',
  },
  hints: {
    gem: (cell) => `Bewege den Stein auf ${cell}.`,
    colour: (colour) => `Wähle eine Gruppe dieser Farbe: ${colour}.`,
    swap: (from, to) => `Tausche ${from} mit ${to}.`,
    onto: (from, to) => `Zieh ${from} auf ${to}.`,
    pick: (cell) => `Wähle die Gruppe auf ${cell}.`,
  },
  showMove: 'Zug zeigen',
  solution: 'Lösung',
  next: 'Weiter',
  again: 'Nochmal',
  atStake:
    'Nur der erste Versuch zählt. Ein falscher Zug, ein Tipp oder die Lösung gilt als Fehler.',
  unrated: 'Dieses ändert deine Wertung nicht.',
  ratingNow: (rating, change) => `Deine Wertung ist ${rating} (${format.signed(change)}).`,
  shareTitle: 'Dieses Rätsel teilen',
  shareHelp: 'Diesen Code gibt man im Menü unter Öffnen ein.',

  daily: 'Tagesrätsel',
  dailyHelp: 'Für alle dasselbe. Es hält deine Serie.',
  states: { passed: 'Auf Anhieb gelöst', solved: 'Gelöst', shown: 'Lösung gesehen' },
  solve: 'Lösen',
  look: 'Ansehen',

  rush: {
    title: 'Sprint',
    help: 'Drei Minuten immer schwerere Rätsel. Nach drei Fehlern ist Schluss.',
    start: 'Sprint starten',
    solved: 'Gelöst',
    mistakes: (made, most) => `Fehler: ${format.number(made)} von ${format.number(most)}`,
    end: 'Sprint beenden',
    hidden: 'Solange die Uhr steht, ist das Brett verdeckt.',
    out: 'Drei Fehler',
    ended: 'Sprint beendet',
    result: (solved) => `${format.number(solved)} Rätsel gelöst`,
    record: 'Dein bisher bester Sprint!',
    lookBack: 'Wähle eines, um es ohne Uhr zu wiederholen.',
    kept: 'Dein letzter Sprint bleibt unter „Beste Sprints“.',
    entry: (place, solved) => `Rätsel ${format.number(place)}: ${solved ? 'gelöst' : 'verfehlt'}`,
    again: 'Neuer Sprint',
    table: 'Beste Sprints',
    date: 'Datum',
  },

  misses: {
    title: 'Meine Patzer',
    help: 'Klare Patzer aus deinen Spielen kehren als Rätsel wieder, bis du sie auf Anhieb löst.',
    none: 'Noch keine. Deine Runden werden durchsucht, aber nicht in jeder findet sich etwas.',
    due: (count) => format.plural(count, { one: '# wartet', other: '# warten' }),
    play: 'Patzer üben',
    returns: (date) => `Wieder am ${date}`,
    ready: 'Wartet',
    mastered: 'Gemeistert',
    from: (mode, date, move) => `${mode}, ${date}, Zug ${format.number(move)}`,
    seeGame: 'Zum Spiel',
    dismiss: 'Diesen Patzer verwerfen',
    dismissed: 'Patzer verworfen.',
  },

  themesTitle: 'Ein Thema üben',
  strongest: 'Stärken',
  weakest: 'Schwächen',
  noStrengths: 'Nach ein paar Rätseln stehen hier deine stärksten und schwächsten Themen.',
  untried: 'Noch nicht versucht',
  themes: {
    cascade: { name: 'Kaskade', line: 'Fallende Steine bilden die nächste Reihe für dich.' },
    double: { name: 'Doppeltreffer', line: 'Ein Tausch trifft zwei Farben zugleich.' },
    quiet: { name: 'Stiller Zug', line: 'Der erste Zug räumt wenig oder nichts ab.' },
    apart: {
      name: 'Paar trennen',
      line: 'Lass zwei Nachbarn stehen: Jeder wird woanders gebraucht.',
    },
    join: { name: 'Farbe vereinen', line: 'Sammle eine verstreute Farbe und nimm sie ganz.' },
    column: {
      name: 'Spalte schließen',
      line: 'Leere eine Spalte, damit sich ihre Nachbarn treffen.',
    },
    diagonal: { name: 'Diagonale', line: 'Der entscheidende Tausch geht über Eck.' },
    line: { name: 'Strahl', line: 'Bringe vier in eine Reihe.' },
    bomb: { name: 'Bombe', line: 'Kreuze zwei Reihen zu L, T oder +.' },
    wild: { name: 'Joker', line: 'Bringe fünf in eine Reihe.' },
    pair: { name: 'Spezialpaar', line: 'Bringe zwei Spezialsteine zusammen und tausche sie.' },
    chain: { name: 'Kette', line: 'Löse mit einem Tausch Welle um Welle aus.' },
    order: { name: 'Zugfolge', line: 'Die richtigen Züge wirken nur in der richtigen Folge.' },
  },
}
