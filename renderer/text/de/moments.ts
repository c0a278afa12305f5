import type { Special } from 'gemfall-core/internal/board'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const ONE: Record<Special, string> = {
  line: 'einen Strahl',
  bomb: 'eine Bombe',
  wild: 'einen Joker',
}

export const moments: Catalogue['review']['moments'] = {
  title: 'Die wichtigsten Momente',
  everything: 'Alle Züge und Zahlen',
  better: 'Besser',
  nice: 'Stark!',
  hidden: 'Hier gibt es einen besseren Zug. Findest du ihn?',
  lessons: {
    pair: 'Tausch diese zwei Spezialsteine miteinander, dann kracht es.',
    makes: (special) => `Tausch hier, und du bekommst ${ONE[special]}.`,
    fires: (special) => `Tausch hier, und du zündest ${ONE[special]}.`,
    keeps: (special) => `Tausch hier und heb dir ${ONE[special]} für später auf.`,
    'set-up': (special) =>
      `Tausch hier zweimal, und du bekommst ${special ? ONE[special] : 'einen besseren Treffer'}.`,
    'more-gems': (count) =>
      `Tausch hier, und du räumst ${format.number(count)} Steine auf einmal ab.`,
    cascade: (count) =>
      `Tausch hier, und die Steine fallen zu einer ${format.number(count)}er-Kette.`,
    'richer-cascade': 'Tausch hier, und die fallenden Steine bringen mehr.',
    'side-by-side': 'Tausch hier, und zwei Spezialsteine liegen nebeneinander.',
    refill: 'Tausch hier, dann treffen die neuen Steine eher.',
    'other-end': 'Tausch dieselben Steine, aber fang beim anderen an.',
    better: 'Tausch hier, das bringt mehr.',
    'leaves-moves': 'Tausch hier, dann bleiben mehr Züge übrig.',
    'ends-game': 'Tausch hier, dann geht das Spiel weiter.',
    joins: (count) => `Nimm erst diese, dann entsteht eine ${format.number(count)}er-Gruppe.`,
    'saves-colour': (count, colour) =>
      `Spar dir ${colour} auf, dann wächst eine ${format.number(count)}er-Gruppe.`,
    'larger-group': (count) => `Fang hier an, dann wächst eine ${format.number(count)}er-Gruppe.`,
    strands: (colour) => `Fang hier an, dann bleibt kein Stein (${colour}) allein.`,
    clears: 'Fang hier an, dann kann das Brett ganz leer werden.',
    'lesser-groups': 'Fang hier an, dann bringen die kleinen Gruppen mehr.',
    'carries-on': 'Tausch hier, und die nächsten Steine führen die Kette fort.',
    'sets-up': 'Tausch erst hier, dann bringt der zweite Tausch mehr.',
    leaves: (rival) => `Tausch hier, dann bleibt weniger für ${rival}.`,
    'leaves-special': (rival) => `Tausch hier, dann entgeht ${rival} ein Spezialstein.`,
    wins: 'Tausch hier, und du gewinnst das Duell.',
  },
  forGoal: (goal) => ({
    wins: 'Tausch hier, und du gewinnst das Level.',
    more: `Tausch hier, das bringt mehr fürs Ziel „${goal}“.`,
    lowers: 'Tausch hier, dann rutschen die Relikte tiefer.',
    opens: 'Tausch hier und räum weg, was im Weg ist.',
    'cuts-moss': 'Tausch hier und triff das Moos, dann wächst keins nach.',
    prepares: `Tausch hier und bereite einen Treffer fürs Ziel „${goal}“ vor.`,
  }),
  feats: {
    won: 'Dieser Tausch hat das Level gewonnen!',
    'set-up': 'Erst der Aufbau, dann der Treffer: gut geplant!',
    makes: (special) => `Gut gesehen: Das gibt ${ONE[special]}!`,
    fires: (special) => `Ein guter Moment, um ${ONE[special]} zu zünden!`,
    goals: 'Genau der richtige Tausch für die Ziele!',
    group: (count) => `Ein guter Moment für diese ${format.number(count)}er-Gruppe!`,
    scores: (count) => `Gut gesehen: Das bringt ${format.number(count)} Punkte!`,
    sound: 'Eine gute Wahl auf einem kniffligen Brett.',
    hint: 'Den hat der Tipp gefunden, also such nach solchen Zügen.',
  },
}
