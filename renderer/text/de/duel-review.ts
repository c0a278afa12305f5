import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'
import { whoseSwap } from './review.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# Punkt', other: '# Punkte' })

export const duelReview: Catalogue['duelReview'] = {
  lead: 'Der Vorsprung',
  unnamed: { 0: 'Spieler 1', 1: 'Spieler 2' },
  upTo: (lead) => `bis ${lead}`,
  ledBy: (name, count) => `${name} lag bis zu ${points(count)} vorn.`,
  neverLed: (name) => `${name} lag nie vorn.`,
  turningPoint: 'Wendepunkt',
  turnedAt: (swap) => `Der Wendepunkt kam mit Zug ${format.number(swap)}.`,
  turned: {
    'took-lead': (name, count) => `${name} holte ${points(count)} und ging in Führung.`,
    'pulled-away': (name, count) => `${name} holte ${points(count)} und zog davon.`,
    'caught-up': (name, count) => `${name} holte ${points(count)} auf.`,
  },
  net: 'Plus',
  scores: (count) => `Bringt\u00a0${format.number(count)}`,
  scoresTwice: (first, second) => `Bringt ${format.number(first)}, dann ${format.number(second)}`,
  leaves: (count) => `Lässt\u00a0${format.number(count)} liegen`,
  upset: 'Neue Steine ändern das',
  about:
    'Dein Plus: deine Punkte, solange du dran bist, minus die deines Gegners danach, wenn ihr beide bestens spielt. Nur sichtbare Steine zählen.',
  whose: 'Wessen Züge',
  theirs: (name) => `Zug von ${name}`,
  onlyJudged: (name) => `Hier werden nur die Züge von ${name} bewertet.`,
  secondSwap: 'Bester zweiter Tausch',
  reply: (name) => `Beste Antwort von ${name}`,
  reasons: (by) => ({
    'carries-on': (count) => `Die nächsten Steine halten die Kette am Laufen: ${points(count)}.`,
    'sets-up': (count, instead) =>
      `Er bereitet ${points(count)} für den zweiten Tausch vor, nicht ${format.number(instead)}.`,
    leaves: (count, instead, other) =>
      `Er lässt ${other} ${points(count)}, nicht ${format.number(instead)}.`,
    'leaves-special': (specials, other) =>
      `${whoseSwap(by)} lässt für ${other} liegen: ${format.list(specials)}.`,
    wins: 'Er gewinnt das Duell, was auch kommt.',
    'threw-away': `${whoseSwap(by)} hat den sicheren Sieg verschenkt.`,
  }),
  taken: {
    less: (other, count, left) =>
      `Im Spiel holte ${other} ${format.number(count)} von ${format.number(left)}.`,
    all: (other, count) => `Im Spiel holte ${other} alle ${format.number(count)}.`,
    more: (other, count) => `Im Spiel holte ${other} ${format.number(count)}, dank neuer Steine.`,
  },
  habitWorth: (count) => `etwa ${points(count)} wert`,
  habits: {
    'gems-to-come': {
      title: 'Achte auf die nächsten Steine',
      how: 'Sie fallen in die Lücken und können eine Kette weiterführen.',
    },
    'both-swaps': {
      title: 'Plane beide Züge',
      how: 'Ein kleiner erster Tausch kann einen großen zweiten vorbereiten.',
    },
    replies: {
      title: 'Schau, was du liegen lässt',
      how: 'Stell dir vor dem Tausch vor, welches Brett dein Gegner bekommt.',
    },
  },
}
