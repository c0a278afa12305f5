import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const stages: Catalogue['stages'] = {
  stage: 'Stufe',
  numbered: (stage) => `Stufe ${format.number(stage)}`,
  toNext: 'Weg zur nächsten Stufe',
  multiplier: (stage) => `Punkte ×${stage}`,
  swapsOpen: 'Möglich',
  fewSwaps: (swaps) =>
    format.plural(swaps, { one: 'Nur ein Zug möglich', other: 'Nur # Züge möglich' }),
  keptInHistory: 'Dieses Spiel bleibt im Verlauf.',
  carried: (score) =>
    `Die ersten ${format.number(score)} Punkte stammen von früher und sind nicht geprüft.`,
  places: { shore: 'Ufer', garden: 'Garten', peaks: 'Gipfel', aurora: 'Polarlicht' },
  rules: {
    ends: 'Das Spiel endet, wenn es keinen Zug mehr gibt.',
    advice: 'Reihen weit oben stören am wenigsten.',
    keepWild: 'Ein aufgesparter Joker kann dich retten.',
    multiplies:
      'Punkte füllen den Balken. Jeder volle Balken ist eine Stufe, die alle Punkte mit ihrer Zahl multipliziert.',
    harder: (colour, mean) =>
      `In Stufe ${colour} kommt eine siebte Farbe dazu. Ab Stufe ${mean} bringen neue Steine immer weniger Züge.`,
    endless: 'Es gibt immer einen Zug, und das Spiel wartet auf dich, so lange du willst.',
    scenery: 'Jeder volle Balken bringt eine andere Aussicht und andere Musik.',
  },
}
