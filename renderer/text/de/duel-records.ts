import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const duelRecords: Catalogue['duelRecords'] = {
  result: {
    won: (a, b) => `${a} gewann gegen ${b}`,
    drawn: (a, b) => `${a} spielte remis gegen ${b}`,
    lost: (a, b) => `${a} verlor gegen ${b}`,
    open: (a, b) => `${a} gegen ${b}`,
  },
  gaveUp: (name) => `${name} gab auf`,
  headStart: (name, points) => `${name} startete mit ${format.number(points)} Bonus`,
  watch: (duel) => `Ansehen: ${duel}`,
  review: (duel) => `Analysieren: ${duel}`,
  delete: (duel) => `Löschen: ${duel}`,
  deleteForBoth: (a, b) => `Dieses Duell für ${a} und ${b} löschen?`,
  keptTitle: 'Dieses Duell bleibt',
  keptHelp:
    'Leiter und Wertung bauen auf deinen Duellen mit Bots auf, darum kannst du keins einzeln löschen. Für einen Neuanfang wähle in den Einstellungen „Rekorde zurücksetzen“.',
  resetLadder: 'Auch Leiter und Wertung im Duell beginnen von vorn.',
  sharedStay: 'Duelle mit anderen Spielern bleiben: Sie gehören auch ihnen.',
  won: 'Siege',
  drawn: 'Remis',
  lost: 'Verloren',
  beaten: 'Besiegte Bots',
  rating: 'Wertung',
  opponent: 'Gegen',
  noRating: 'Spiel ohne Hilfe gegen einen Bot, dann beginnt hier deine Wertung.',
}
