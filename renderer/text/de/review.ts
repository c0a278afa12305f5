import type { Grade } from 'gemfall-core/internal/engine'
import type { Catalogue } from '../en/index.ts'
import type { Whose } from '../en/review.ts'
import { format } from './format.ts'
import { moments } from './moments.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# Punkt', other: '# Punkte' })

export const whoseSwap = (name: Whose): string => (name ? `Der Tausch von ${name}` : 'Dein Tausch')
const whoseMove = (name: Whose): string => (name ? `Der Zug von ${name}` : 'Dein Zug')
const theirs = (name: Whose): string => (name ? `der Zug von ${name}` : 'dein Zug')

const grades: Record<Grade, string> = {
  best: 'Top-Zug',
  good: 'Gut',
  'set-up': 'Aufbau',
  weak: 'Schwach',
  miss: 'Patzer',
  hinted: 'Mit Tipp',
}
const several: Record<Grade, string> = {
  best: 'Top-Züge',
  good: 'Gut',
  'set-up': 'Aufbau',
  weak: 'Schwach',
  miss: 'Patzer',
  hinted: 'Mit Tipp',
}

export const review: Catalogue['review'] = {
  moments,
  yourMove: whoseMove(null),
  working: 'Dein Spiel wird analysiert…',
  failed: 'Die Analyse ist nicht fertig geworden.',
  noMoves: 'Dieses Spiel hat keine Züge zum Analysieren.',
  accuracy: 'Präzision',
  pace: 'Züge/Min.',
  waiting: 'Warten',
  ofPar: 'Von Par',
  moves: 'Züge',
  moveOf: (move, moves) => `Zug ${format.number(move)} von ${format.number(moves)}`,
  move: (move) => `Zug ${format.number(move)}`,
  grades,
  counted: (grade, count) => format.plural(count, { one: grades[grade], other: several[grade] }),
  proved: 'Bester Zug',
  nextOfGrade: 'Zum nächsten Zug dieser Art',
  played: 'Gespielt',
  showOnBoard: 'Auf dem Brett zeigen',
  swap: (from, to) => `${from} mit ${to}`,
  onto: (from, to) => `${from} auf ${to}`,
  setUp: (first, second) => `${first}, dann ${second}`,
  pick: (cell, size) => `${format.plural(size, { one: '# Stein', other: '# Steine' })} auf ${cell}`,
  makes: (specials) => `Ergibt ${format.list(specials)}`,
  gameOf: (moves) => `Alle ${format.number(moves)} Züge ansehen`,
  midChain: 'In der Kette',
  specials: { line: 'Strahl', bomb: 'Bombe', wild: 'Joker' },
  severalSpecials: { line: 'Strahlen', bomb: 'Bomben', wild: 'Joker' },
  worth: 'Wert',
  leadsTo: 'Führt zu',
  noneBetter: 'Der Computer findet nichts Besseres.',
  noneExists: 'Kein Zug ist besser.',
  wasSetUp: 'Er hat den nächsten Treffer vorbereitet.',
  beganSetUp: 'Der beste gefundene Aufbau fing so an, aber der zweite Tausch fehlte.',
  lost: (count) => `${format.plural(count, { one: '# Punkt', other: '# Punkte' })} verschenkt`,
  misses: 'Größte Patzer',
  noMisses: 'Keine Patzer! Der Computer findet keinen besseren Zug.',
  tryIt: 'Testen',
  hideAnswers: 'Lösungen verbergen',
  playFromHere: 'Ab hier spielen',
  watchFromHere: 'Ab hier ansehen',
  clearing: {
    cleared: 'Das Brett wurde abgeräumt.',
    'still-open': 'Das Brett hätte sich noch abräumen lassen.',
    never: 'Der Computer findet keinen Weg, dieses Brett abzuräumen.',
  },
  clearingLost: (move) =>
    `Nach Zug ${format.number(move)} findet der Computer keinen Weg mehr, das Brett abzuräumen.`,
  aboutSwaps:
    'Der Wert ist, was ein Tausch mit den sichtbaren Steinen bringt, plus etwas für Spezialsteine. Glück mit neuen Steinen zählt nicht.',
  aboutClassic:
    'Der Wert ist, was ein Tausch mit den sichtbaren Steinen bringt, plus etwas für Spezialsteine, minus das Risiko, dass die Züge ausgehen. Glück mit neuen Steinen zählt nicht.',
  aboutPicks: '„Führt zu“ ist der beste Endstand, den der Computer nach einem Zug findet.',
  inSight: (count) => format.plural(count, { one: '# Punkt in Sicht', other: '# Punkte in Sicht' }),
  upset: 'Neue Steine kommen dazwischen',
  spends: (specials) => `Verbraucht ${format.list(specials)}`,
  wasHinted: 'Der Zug kam nach einem Tipp und wird nicht bewertet.',
  hintedLeftOut: 'Züge mit Tipp zählen nicht zur Präzision.',
  forfeited: (count) => `Das frühe Ende ließ ${points(count)} liegen.`,
  sights: {
    plain: 'Gut zu sehen',
    cascade: 'In einer Kette versteckt',
    ahead: 'Braucht Planung',
  },
  reasons: (by) => ({
    pair: (specials) => `Er zündet ${format.list(specials)} zusammen.`,
    makes: (specials) => `Er ergibt ${format.list(specials)}.`,
    fires: (specials) => `Er zündet ${format.list(specials)}.`,
    keeps: (specials) => `Er hebt ${format.list(specials)} für später auf.`,
    'more-gems': (count, instead) =>
      instead > 0
        ? `Er räumt ${format.number(count)} Steine auf einmal ab statt ${format.number(instead)}.`
        : `Er räumt ${format.number(count)} Steine auf einmal ab.`,
    cascade: (count) => `Er ergibt eine ${format.number(count)}er-Kette.`,
    joins: (count) => `Er verbindet ${format.number(count)} Steine zu einer Gruppe.`,
    'saves-colour': (colour, count, instead) =>
      `Er spart ${colour} für eine ${format.number(count)}er-Gruppe auf, ${theirs(by)} kommt auf ${format.number(instead)}.`,
    'larger-group': (colour, count, instead) =>
      `Er führt zu einer ${format.number(count)}er-Gruppe (${colour}), ${theirs(by)} kommt auf ${format.number(instead)}.`,
    strands: (colour) =>
      `${whoseMove(by)} lässt einen Stein (${colour}) allein: Das Brett wird nicht mehr leer.`,
    'richer-cascade': 'Seine Kette bringt mehr Punkte.',
    'side-by-side': 'Er legt zwei Spezialsteine zum Tausch nebeneinander.',
    refill: 'Er gibt den neuen Steinen mehr Chancen auf Treffer.',
    'leaves-moves': (count, instead) => {
      const left = format.plural(count, {
        one: 'Er lässt # Zug in Sicht',
        other: 'Er lässt # Züge in Sicht',
      })
      return `${left}, ${theirs(by)} ${instead > 0 ? `nur ${format.number(instead)}` : 'keinen'}.`
    },
    'ends-game': `${whoseSwap(by)} beendete das Spiel.`,
    'no-match': `${whoseSwap(by)} ergab keinen Treffer.`,
    spoils: `${whoseSwap(by)} kostete die Kette mehr Punkte, als er brachte.`,
    'adds-nothing': `${whoseSwap(by)} brachte der Kette keine Punkte.`,
    'pays-later': `${whoseSwap(by)} punktete erst später in der Kette.`,
    blast: (from, to) =>
      `Zieh ${from} auf ${to}: Die Explosion hat ihre Mitte dort, wo dieser Stein landet.`,
    special: (from, to) =>
      `Zieh ${from} auf ${to}: Der neue Spezialstein entsteht dort, wo dieser Stein landet.`,
    'other-end': `${whoseSwap(by)} ging in die andere Richtung.`,
    slower: 'Er braucht weniger Züge.',
    clears: 'Er hält einen Weg zum leeren Brett offen.',
    'lesser-groups': 'Er holt mehr aus den kleineren Gruppen.',
  }),
  habit: 'Tipp fürs nächste Mal',
  habitCost: (count) => `kostete etwa ${points(count)}`,
  habitExample: 'Zum Zug, der am meisten gekostet hat',
  advice: (title, how) => `${title}: ${how}`,
  forGoal: (goal) => `Such zuerst nach Zügen, die beim Ziel „${goal}“ helfen.`,
  noHabit: {
    flawless: { title: 'Weiter so', how: 'Der Computer findet keinen besseren Zug.' },
    hinted: { title: 'Trau dich', how: 'Versuch ein paar Züge ohne Tipp.' },
  },
  habits: {
    pace: {
      title: 'Spiel schneller',
      how: 'Lieber jetzt ein guter Treffer als später ein toller.',
    },
    chains: {
      title: 'Tausche, während Steine fallen',
      how: 'Ein Treffer während einer Kette bekommt ihre Kombo.',
    },
    'make-specials': {
      title: 'Bau mehr Spezialsteine',
      how: 'Such erst vier, fünf, ein L oder ein T, dann drei.',
    },
    'use-specials': {
      title: 'Zünde im richtigen Moment',
      how: 'Nutze einen Spezialstein erst, wenn er viel abräumt.',
    },
    pairs: { title: 'Bilde Paare', how: 'Bring zwei Spezialsteine zusammen und tausche sie.' },
    cascades: {
      title: 'Schau, was fällt',
      how: 'Such über deinem Treffer Steine, die in einer Reihe landen.',
    },
    'larger-matches': {
      title: 'Nimm den größeren Treffer',
      how: 'Schau übers ganze Brett, bevor du tauschst.',
    },
    'set-ups': {
      title: 'Bereite Treffer vor',
      how: 'Ein Tausch ohne Treffer kann einen Spezialstein vorbereiten.',
    },
    'wasted-swaps': {
      title: 'Nutze jeden Tausch',
      how: 'Jeder sollte treffen oder den nächsten vorbereiten.',
    },
    'save-colour': {
      title: 'Spar eine Farbe auf',
      how: 'Lass die häufigste liegen, bis sie eine große Gruppe ist.',
    },
    'join-groups': {
      title: 'Verbinde Gruppen',
      how: 'Nimm zuerst, was zwischen zwei Gruppen einer Farbe liegt.',
    },
    'clear-board': {
      title: 'Plane das Ende',
      how: 'Lass jedem Stein einen Partner, denn ein leeres Brett bringt 1.000.',
    },
    goals: {
      title: 'Denk an die Ziele',
      how: 'Tausche für das Ziel, bei dem noch am meisten fehlt.',
    },
    'keep-moves': {
      title: 'Halte dir Züge offen',
      how: 'Tausche so, dass deine anderen Züge bleiben oder neue entstehen.',
    },
    'use-moves': {
      title: 'Nutz alle Züge',
      how: 'Ein Level kann sich noch im letzten Zug drehen.',
    },
    finish: { title: 'Spiel zu Ende', how: 'Was auf dem Brett bleibt, bringt nichts.' },
  },
  attempt: {
    title: (move) => `Zug ${format.number(move)} testen`,
    prompt: 'Finde einen besseren Zug.',
    clockStopped: 'Die Uhr steht.',
    midChain: 'Eine Kette läuft und geht nach deinem Tausch weiter.',
    begun: 'Noch kein Treffer. Mach jetzt den Tausch, den er vorbereitet.',
    checking: 'Dein Zug wird geprüft…',
    failed: 'Dieser Zug ließ sich nicht prüfen.',
    right: 'Richtig!',
    best: 'Das ist der beste Zug, den die Analyse fand.',
    better: 'Das ist sogar besser als der Zug aus der Analyse!',
    equal: 'Das ist so gut wie der beste gefundene Zug.',
    asGood: 'Das ist etwa so gut wie der beste gefundene Zug.',
    wrong: 'Nicht ganz',
    same: 'Das ist der Zug aus dem Spiel.',
    reversed:
      'Die Steine stimmen, aber es kommt darauf an, welchen du ziehst. Versuch es andersherum.',
    yours: 'Dein Versuch',
    answer: 'Die Lösung',
    again: 'Nochmal',
    showAnswer: 'Lösung zeigen',
    next: 'Nächster Patzer',
    back: 'Zurück zur Analyse',
    misses: (count) => `Dieser Zug verschenkt ${points(count)}.`,
  },
  earned: (heading, titles) => `${heading}: ${format.list(titles)}`,
  andMore: (count) => `${format.number(count)} weitere`,
}
