import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const daily: Catalogue['daily'] = {
  rule: 'Für alle gleich. Dein erster Versuch zählt (im Level dein bester).',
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
  startStreak: 'Mach ein Tagesspiel und starte eine Serie.',
  keepStreak: 'Mach ein Tagesspiel, damit die Serie hält.',
  streakSafe: 'Deine Serie hält. Neue Spiele um Mitternacht.',
  previousMonth: 'Vorheriger Monat',
  nextMonth: 'Nächster Monat',
  spoilsTry: 'Du kennst das Brett jetzt, also gilt ein neuer Versuch als „mit Hilfe“.',
  assistQuestion: 'Hilfe im Tagesspiel?',
  assistHelp:
    'Dieser Versuch zählt. Nimmst du Hilfe, steht das dabei, und er kann kein Rekord werden.',
  todaysBoard: 'Das ist das heutige Tagesspiel',
  todaysBoardHelp: 'Wenn du jetzt spickst, gilt dein eigener Versuch als „mit Hilfe“.',
}
