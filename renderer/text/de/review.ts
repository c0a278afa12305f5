import type { Grade } from 'gemfall-core/internal/engine'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# Punkt', other: '# Punkte' })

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
  working: 'Die Engine geht das Spiel durch…',
  failed: 'Die Engine konnte die Analyse nicht abschließen.',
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
  noneBetter: 'Die Engine findet nichts Besseres.',
  noneExists: 'Kein Zug ist besser.',
  wasSetUp: 'Er hat den nächsten Treffer vorbereitet.',
  beganSetUp: 'Er begann die beste gefundene Vorbereitung, doch der zweite Tausch blieb aus.',
  lost: (count) => `${format.plural(count, { one: '# Punkt', other: '# Punkte' })} verschenkt`,
  misses: 'Teuerste Fehler',
  noMisses: 'Keine Fehler: Die Engine findet im ganzen Spiel keinen besseren Zug.',
  tryIt: 'Testen',
  hideAnswers: 'Lösungen verbergen',
  playFromHere: 'Ab hier spielen',
  watchFromHere: 'Ab hier ansehen',
  clearing: {
    cleared: 'Das Brett wurde abgeräumt.',
    'still-open': 'Das Brett hätte sich noch abräumen lassen.',
    never: 'Die Engine findet keinen Weg, dieses Brett abzuräumen.',
  },
  clearingLost: (move) =>
    `Nach Zug ${format.number(move)} findet die Engine keinen Weg mehr, das Brett abzuräumen.`,
  aboutSwaps:
    'Ein Tausch ist so viel wert, wie die sichtbaren Steine bringen, plus Zuschlag für Spezialsteine. Glück beim Nachfüllen zählt nie.',
  aboutClassic:
    'Ein Tausch ist so viel wert, wie die sichtbaren Steine bringen, plus Zuschlag für Spezialsteine, minus das Risiko, wenige Züge zu lassen. Glück beim Nachfüllen zählt nie.',
  aboutPicks: 'Ein Zug führt zum höchsten Endstand, den die Engine danach findet.',
  inSight: (count) => format.plural(count, { one: '# Punkt in Sicht', other: '# Punkte in Sicht' }),
  upset: 'Neue Steine kommen dazwischen',
  spends: (specials) => `Verbraucht ${format.list(specials)}`,
  wasHinted: 'Dieser Zug folgte einem Tipp und wird nicht bewertet.',
  hintedLeftOut: 'Züge mit Tipp zählen nicht zur Präzision.',
  forfeited: (count) => `Das vorzeitige Ende ließ ${points(count)} auf dem Brett.`,
  sights: {
    plain: 'Gut zu sehen',
    cascade: 'In einer Kaskade versteckt',
    ahead: 'Braucht Planung',
  },
  reasons: {
    pair: (specials) => `Er zündet ${format.list(specials)} zusammen.`,
    makes: (specials) => `Er ergibt ${format.list(specials)}.`,
    fires: (specials) => `Er zündet ${format.list(specials)}.`,
    keeps: (specials) => `Er hebt ${format.list(specials)} für später auf.`,
    'more-gems': (count, instead) =>
      instead > 0
        ? `Er räumt ${format.number(count)} Steine auf einmal ab statt ${format.number(instead)}.`
        : `Er räumt ${format.number(count)} Steine auf einmal ab.`,
    cascade: (count) => `Er bringt ${format.number(count)} Wellen in Folge.`,
    joins: (count) => `Er verbindet ${format.number(count)} Steine zu einer Gruppe.`,
    'saves-colour': (colour, count, instead) =>
      `Er spart ${colour} für eine Gruppe von ${format.number(count)} auf; der gespielte Zug führt zu ${format.number(instead)}.`,
    'larger-group': (colour, count, instead) =>
      `Er führt zu einer Gruppe von ${format.number(count)} in ${colour}, der gespielte Zug zu ${format.number(instead)}.`,
    strands: (colour) =>
      `Der gespielte Zug lässt den letzten Stein in ${colour} allein: Das Brett wird nicht mehr leer.`,
    'richer-cascade': 'Seine Kaskade bringt mehr Punkte.',
    'side-by-side': 'Er legt zwei Spezialsteine zum Tausch nebeneinander.',
    refill: 'Er gibt den neuen Steinen mehr Chancen auf Treffer.',
    'leaves-moves': (count, instead) => {
      const left = format.plural(count, {
        one: 'Er lässt # Zug in Sicht',
        other: 'Er lässt # Züge in Sicht',
      })
      return `${left}, der gespielte Tausch ${instead > 0 ? `nur ${format.number(instead)}` : 'keinen'}.`
    },
    'ends-game': 'Der gespielte Tausch beendete das Spiel.',
    'no-match': 'Der gespielte Tausch ergab keinen Treffer.',
    spoils: 'Der gespielte Tausch kostete die Kette mehr Punkte, als er brachte.',
    'adds-nothing': 'Der gespielte Tausch brachte der Kette keine Punkte.',
    'pays-later': 'Der gespielte Tausch punktete erst später in der Kette.',
    blast: (from, to) =>
      `Zieh ${from} auf ${to}: Die Explosion hat ihre Mitte dort, wo dieser Stein landet.`,
    special: (from, to) =>
      `Zieh ${from} auf ${to}: Der neue Spezialstein entsteht dort, wo dieser Stein landet.`,
    'other-end': 'Der gespielte Tausch ging in die andere Richtung.',
    slower: 'Er braucht weniger Züge.',
    clears: 'Er hält einen Weg zum leeren Brett offen.',
    'lesser-groups': 'Er holt mehr aus den kleineren Gruppen.',
  },
  habit: 'Daran kannst du arbeiten',
  habitCost: (count) => `kostete etwa ${points(count)}`,
  habitExample: 'Zum Zug, bei dem es am meisten kostete',
  habits: {
    pace: {
      title: 'Spiel schneller',
      how: 'Ein ordentlicher Treffer jetzt schlägt einen guten später.',
    },
    chains: {
      title: 'Tausche, während Steine fallen',
      how: 'Ein Treffer während einer Kette bekommt ihre Combo.',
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
    cascades: { title: 'Sieh, was fallen wird', how: 'Treffer weit unten bewegen mehr Steine.' },
    'larger-matches': {
      title: 'Nimm den größeren Treffer',
      how: 'Überblicke das ganze Brett, bevor du tauschst.',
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
      how: 'Lass jedem Stein einen Partner: Ein leeres Brett bringt 1.000.',
    },
    goals: {
      title: 'Spiel auf die Ziele',
      how: 'Frag dich bei jedem Tausch, was er für das fernste Ziel bringt.',
    },
    'keep-moves': {
      title: 'Halte dir Züge offen',
      how: 'Schau, was ein Tausch übrig lässt. Schone die anderen Züge und schaffe neue.',
    },
    finish: { title: 'Spiel zu Ende', how: 'Was auf dem Brett bleibt, bringt nichts.' },
  },
  attempt: {
    title: (move) => `Zug ${format.number(move)} testen`,
    prompt: 'Finde einen besseren Zug.',
    clockStopped: 'Die Uhr steht.',
    midChain: 'Eine Kette läuft und geht nach deinem Tausch weiter.',
    begun: 'Noch kein Treffer. Mach jetzt den Tausch, den er vorbereitet.',
    checking: 'Die Engine prüft diesen Zug…',
    failed: 'Die Engine konnte diesen Zug nicht prüfen.',
    right: 'Richtig!',
    best: 'Das ist der beste Zug, den die Analyse fand.',
    better: 'Das ist sogar besser als der Zug, den die Analyse fand.',
    equal: 'Das ist so gut wie der beste gefundene Zug.',
    asGood: 'Das ist etwa so gut wie der beste gefundene Zug.',
    wrong: 'Nicht ganz',
    same: 'Das ist der Zug aus dem Spiel.',
    reversed:
      'Das sind die richtigen Steine, aber es zählt, welchen du ziehst. Versuch es vom anderen Ende.',
    yours: 'Dein Versuch',
    answer: 'Die Lösung',
    again: 'Noch einmal',
    showAnswer: 'Lösung zeigen',
    next: 'Nächster Fehler',
    back: 'Zurück zur Analyse',
    misses: (count) => `Dieser Zug verschenkt ${points(count)}.`,
  },
  earned: (heading, titles) => `${heading}: ${format.list(titles)}`,
  andMore: (count) => `${format.number(count)} weitere`,
}
