import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const common: Catalogue['common'] = {
  back: 'Zurück',
  cancel: 'Abbrechen',
  close: 'Schließen',
  ok: 'OK',
  menu: 'Menü',
  mute: 'Ton aus',
  fullscreen: 'Vollbild',
  score: 'Punkte',
  best: 'Rekord',
  anonymous: 'Gast',
  assisted: 'Mit Hilfe',
  watch: 'Ansehen',
  review: 'Analyse',
  copied: 'Kopiert.',
}

const how = {
  pointer: 'Zieh einen, oder klick beide an.',
  keys: 'Erst Enter, dann eine Pfeiltaste.',
  pad: 'Wähle mit A, dann schiebe.',
}

export const modes: Catalogue['modes'] = {
  gemmatch: {
    title: 'Gem Match',
    rule: 'Tausche frei, auch ohne Treffer.',
    tip: 'Bring drei in eine Reihe. Tausche auch diagonal, auch ohne Treffer!',
    about:
      'Tausche einen Stein mit einem seiner acht Nachbarn. Er bleibt auch ohne Treffer dort, so baust du lange Ketten. Du hast zwei Minuten, und drei Farben kommen dazu.',
  },
  blitz: {
    title: 'Blitz',
    rule: 'Dreier gegen die Uhr.',
    tip: 'Tausche Nachbarn: Bring drei oder mehr in eine Reihe.',
    how,
    about:
      'Tausche waagerecht oder senkrecht und bring drei oder mehr in eine Reihe. Du hast eine Minute. Tausche weiter, während Steine fallen: Je länger die Kette, desto mehr Punkte.',
  },
  collapse: {
    title: 'Collapse',
    rule: 'Räum Gruppen ab. Große lohnen sich!',
    tip: `Wähle zwei oder mehr gleiche, die sich berühren. Ein leeres Brett bringt ${format.number(1000)} extra!`,
    about: `Wähle gleiche Steine, die sich berühren: 3 bringen 1 Punkt, aber 10 schon 64! Ein leeres Brett bringt ${format.number(1000)} extra. Ohne Uhr: Schlag Par, die Punkte des Computers.`,
  },
  classic: {
    title: 'Klassik',
    rule: 'Ohne Uhr. Halte dir Züge offen.',
    tip: 'Bring drei oder mehr in eine Reihe. Lass dir Zeit: Ohne Zug ist Schluss.',
    how,
    about:
      'Bilde Dreier, ohne Uhr, bis kein Zug mehr geht. Füll den Balken für die nächste Stufe, dort bringen Steine mehr Punkte. Später bleiben dir weniger Züge.',
  },
  zen: {
    title: 'Zen',
    rule: 'Keine Uhr, kein Ende. Nur Steine.',
    tip: 'Bring drei oder mehr in eine Reihe. Ein Zug geht immer, und das Spiel wartet auf dich.',
    how,
    about:
      'Bilde Dreier, ohne Uhr und ohne Ende. Ein Zug geht immer, und du kannst nicht verlieren. Jede Stufe bringt eine neue Aussicht und neue Musik.',
  },
  duel: {
    title: 'Duell',
    rule: 'Zwei Gegner, ein Brett.',
    tip: 'Die kleinen Steine fallen als Nächstes. Tauscht abwechselnd die großen.',
    how,
    about:
      'Ihr zieht abwechselnd auf einem Brett. Du siehst, welche Steine als Nächstes fallen: Plane voraus und pass auf, was du liegen lässt. Besiege acht Bots nacheinander oder spielt zu zweit.',
  },
}

export const board: Catalogue['board'] = {
  name: 'Spielbrett',
  empty: 'leer',
  colours: {
    1: 'Rubin',
    2: 'Saphir',
    3: 'Smaragd',
    4: 'Topas',
    5: 'Amethyst',
    6: 'Bernstein',
    7: 'Perle',
  },
  specials: { line: 'Strahl', bomb: 'Bombe', wild: 'Joker' },
}
