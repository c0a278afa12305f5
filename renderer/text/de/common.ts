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
  pointer: 'Ziehe oder klicke beide an.',
  keys: 'Leertaste wählt, Pfeiltasten schieben.',
  pad: 'Wähle mit A, dann schiebe.',
}

export const modes: Catalogue['modes'] = {
  gemmatch: {
    title: 'Gem Match',
    rule: 'Tausche frei, auch ohne Treffer.',
    tip: 'Tausche Nachbarn, auch diagonal, und reihe drei auf. Jeder Tausch gilt.',
    about:
      'Tausche einen Stein mit einem seiner acht Nachbarn. Der Tausch gilt auch ohne Treffer, so baust du lange Ketten auf. Im Lauf der zwei Minuten kommen drei Farben dazu.',
  },
  blitz: {
    title: 'Blitz',
    rule: 'Match-3 gegen die Uhr.',
    untimedRule: 'Match-3 ohne Uhr.',
    tip: 'Tausche zwei Nachbarn und reihe mindestens drei auf.',
    how,
    about:
      'Tausche waagerecht oder senkrecht und reihe drei oder mehr Steine auf. Du hast eine Minute. Tausche weiter, während Steine fallen: Jede Welle einer Kette bringt mehr.',
  },
  collapse: {
    title: 'Collapse',
    rule: 'Räume möglichst große Gruppen ab.',
    tip: `Wähle Gruppen ab zwei Steinen. Große bringen viel mehr, ein leeres Brett ${format.number(1000)}.`,
    about: `Wähle eine Gruppe aus mindestens zwei Steinen, die sich berühren. n\u00a0Steine bringen (n\u00a0−\u00a02)², ein leeres Brett ${format.number(1000)} extra. Es läuft keine Uhr: Versuche, Par zu schlagen.`,
  },
  classic: {
    title: 'Klassik',
    rule: 'Ohne Uhr. Halte dir Züge offen.',
    tip: 'Reihe mindestens drei auf. Ohne Zug endet das Spiel, also lass dir Zeit.',
    how,
    about:
      'Tausche wie in Blitz, ohne Uhr, solange es einen Zug gibt. Punkte füllen einen Balken, und jeder volle Balken ist eine Stufe, die sie vervielfacht. Spätere Stufen lassen weniger Züge.',
  },
  zen: {
    title: 'Zen',
    rule: 'Keine Uhr, kein Ende. Nur Steine.',
    tip: 'Reihe mindestens drei auf. Es gibt immer einen Zug, und das Spiel wartet auf dich.',
    how,
    about:
      'Tausche wie in Blitz, ohne Uhr und ohne Ende. Es gibt immer einen Zug. Jede Stufe bringt eine andere Aussicht und andere Musik, und nichts wird bewertet.',
  },
  duel: {
    title: 'Duell',
    rule: 'Zwei Seiten, ein Brett.',
    tip: 'Die kleinen Steine fallen als Nächstes. Tauscht abwechselnd die großen.',
    how,
    about:
      'Zwei Seiten ziehen abwechselnd auf einem Brett. Jede Spalte zeigt die Steine, die in sie fallen werden. So steckt in keinem Zug Glück, und jeder Zug ist auch das, was du hinterlässt. Spiel gegen acht Bots oder zu zweit.',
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

export const menu: Catalogue['menu'] = {
  newGame: 'Neues Spiel',
  continue: 'Fortsetzen',
  options: 'Optionen',
  best: (score) => `Rekord ${format.number(score)}`,
  noBest: 'Kein Rekord',
  daily: 'Tagesspiel',
  scores: 'Rekorde',
  history: 'Verlauf',
  statistics: 'Statistik',
  open: 'Öffnen',
  settings: 'Einstellungen',
  about: 'Info',
  exit: 'Beenden',
  whatNext: 'Als Nächstes',
  streak: (days) => `${days} in Folge`,
  startStreak: 'Starte eine Serie',
  keepStreak: (days) => `${days} in Folge: Bleib dran`,
  dailiesPlayed: (played, count) => `Heute ${played} von ${count} gespielt`,
  nextMedal: (target) => `Ziel: ${target}`,
  saved: (score) => `Pausiert bei ${format.number(score)}`,
  changePlayer: 'Spieler wechseln',
  whoIsPlaying: 'Wer spielt?',
  name: 'Name',
  nameHelp:
    'Er steht neben deinen Punkten und bleibt auf diesem Computer. Du kannst ihn auch weglassen.',
  nameTooLong: (limit) => `Zu lang: höchstens ${format.number(limit)} Zeichen.`,
  goodbye: (name) => `Bis bald, ${name}!`,
  unfinished: 'Ein Spiel läuft noch',
  unfinishedHelp: (score) =>
    `Es steht bei ${format.plural(score, { one: '# Punkt', other: '# Punkten' })}. Ein neues Spiel ersetzt es.`,
}
