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
    advice: 'Spiel weit oben: Da rutscht weniger.',
    keepWild: 'Heb dir einen Joker für den Notfall auf.',
    multiplies:
      'Füll den Balken für die nächste Stufe. Stufe 2 zählt ×2, Stufe 3 zählt ×3 und so weiter.',
    harder: (colour, mean) =>
      `In Stufe ${colour} kommt eine siebte Farbe dazu. Ab Stufe ${mean} bringen neue Steine immer weniger Züge.`,
    endless: 'Ein Zug geht immer, und du kannst jederzeit wiederkommen.',
    scenery: 'Füll den Balken für eine neue Aussicht und neue Musik.',
  },
}
