import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const puzzleHistory: Catalogue['puzzleHistory'] = {
  title: 'Frühere Rätsel',
  show: 'Zeigen',
  lists: { all: 'Alle', failed: 'Verfehlt', favourites: 'Favoriten' },
  series: { all: 'Frühere Rätsel', failed: 'Zweite Chance', favourites: 'Favoriten' },
  play: { failed: 'Verfehlte spielen', favourites: 'Favoriten spielen' },
  empty: {
    all: 'Hier sammeln sich die Rätsel, die du spielst.',
    failed: 'Kein verfehltes Rätsel wartet auf dich.',
    favourites: 'Ein Rätsel gefällt dir? Gib ihm ein Herz, dann wartet es hier.',
  },
  results: {
    solved: 'Gelöst',
    mended: 'Später gelöst',
    missed: 'Verfehlt',
    played: 'Gespielt',
    unfinished: 'Noch offen',
  },
  today: 'Heute',
  newer: 'Neuere Rätsel',
  older: 'Ältere Rätsel',
  favourite: 'Favorit',
  toCome: (count) => (count > 0 ? `Danach noch ${format.number(count)}` : 'Das ist das letzte'),
  toMend: 'Löse es ohne Hilfe und Fehler, dann ist es abgehakt.',
  mended: 'Von der Liste gestrichen!',
  steps: {
    back: 'Einen Zug zurück',
    on: 'Einen Zug vor',
    start: 'Der Anfang',
    move: (played, all) => `${format.number(played)} von ${format.number(all)} gespielt`,
  },
  mix: {
    title: 'Mein Mix',
    help: 'Wähle ein Thema, oder hake mehrere an und mische sie.',
    tick: (theme) => `${theme} dazumischen`,
    play: (count) => format.plural(count, { one: '# Thema üben', other: '# Themen mischen' }),
    clear: 'Alle abwählen',
  },
}
