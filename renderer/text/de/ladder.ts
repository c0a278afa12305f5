import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const ladder: Catalogue['ladder'] = {
  title: 'Die Leiter',
  twoPlayers: 'Zu zweit',
  learn: 'So geht’s',
  chooseForDeal: 'Gegen wen spielst du dieses Brett?',
  seen: 'Du kennst es schon, also wird es nicht gewertet.',
  playDeal: 'Dieses Brett spielen',
  notPlayed: 'Noch nicht gespielt',
  beaten: 'Besiegt.',
  allBeaten: 'Alle acht besiegt!',
  locked: (name) => `Besiege erst ${name}`,
  against: (name) => `Gegen ${name},`,
  won: (count) => format.plural(count, { one: '# Sieg', other: '# Siege' }),
  drawn: (count) => `${format.number(count)} remis`,
  lost: (count) => `${format.number(count)} verloren`,
  wins: 'Siege',
  opens: 'Wer beginnt',
  headStart: 'Bonus',
  nobody: 'Niemand',
  points: 'Punkte zum Start',
  suggested: (name, count) => `Vorschlag: ${format.number(count)} für ${name}`,
  whoIsOther: 'Wer spielt gegen dich?',
  thatIsYou: 'Das bist du. Zum Duell gehören zwei.',
  fitted: 'Die Wertungen der Bots stammen aus ihren Spielen gegeneinander.',
  chartSummary: (count, first, last) =>
    `Von ${first} auf ${last} in ${format.plural(count, { one: '# Duell', other: '# Duellen' })}.`,
  waits: 'Ein Duell wartet',
  inTheWay: 'Für dieses Brett müsstest du aufgeben.',
  wentOn: 'Dieses Duell wurde woanders weitergespielt.',
  onThisBoard: 'Auf diesem Brett wartet ein gewertetes Duell. Spiel es erst zu Ende.',
}
