import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const daily: Catalogue['daily'] = {
  rule: 'Für alle gleich. Dein erster Versuch zählt, außer beim Level.',
  lateRule: 'Vergangene Tage kannst du nachholen, aber nicht für die Serie.',
  backToToday: 'Zurück zu heute',
  play: 'Spielen',
  tryAgain: 'Nochmal',
  tryAgainHelp: 'Weitere Versuche gelten als „mit Hilfe“ und ändern das Tagesergebnis nicht.',
  notPlayed: 'Nicht gespielt',
  unfinished: 'Angefangen',
  late: 'Nachgeholt',
  laterBest: (score) => `Bester weiterer Versuch: ${format.number(score)}`,
  currentStreak: 'Aktuelle Serie',
  longestStreak: 'Längste Serie',
  days: (count) => format.plural(count, { one: '# Tag', other: '# Tage' }),
  startStreak: 'Spiele heute ein Brett und starte eine Serie.',
  keepStreak: 'Spiele heute ein Brett, damit die Serie hält.',
  streakSafe: 'Deine Serie hält. Neue Bretter um Mitternacht.',
  previousMonth: 'Vorheriger Monat',
  nextMonth: 'Nächster Monat',
  spoilsTry: 'Du hast das Brett des Tages gesehen: Ein weiterer Versuch gilt als „Mit Hilfe“.',
  assistQuestion: 'Hilfe im Tagesspiel?',
  assistHelp:
    'Dieser Versuch zählt für den Tag. Mit Hilfe wird er so markiert und stellt keinen Rekord auf.',
  todaysBoard: 'Das ist das heutige Tagesspiel',
  todaysBoardHelp: 'Wenn du das Brett jetzt siehst, gilt dein eigener Versuch als „Mit Hilfe“.',
}
