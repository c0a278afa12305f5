import type { BoardNote, BoardProblem, LineProblem } from 'gemfall-core/internal/formats'
import type { Problem } from 'gemfall-core/internal/game'
import type { Refusal } from 'gemfall-core/internal/rules'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'
import { options } from './options.ts'

const REFUSALS: Record<Refusal, string> = {
  over: 'Das Spiel war vorbei',
  'time-up': 'Die Zeit war um',
  'wrong-kind': 'Solche Züge gibt es in diesem Modus nicht',
  'off-board': 'Er liegt außerhalb des Bretts',
  blank: 'Das Feld ist leer',
  'lone-tile': 'Der Stein liegt allein',
  'out-of-reach': 'Die Felder sind keine Nachbarn',
  moving: 'Dort war ein Stein noch in Bewegung',
  fixed: 'Dieses Feld sitzt fest',
  'no-match': 'Er ergibt keinen Treffer',
}
const EMPTY = 'Die Datei ist leer.'
const NEWER = 'Das stammt aus einer neueren Version. Aktualisiere Gemfall, um es zu öffnen.'
const tooLarge = (megabytes: number): string =>
  `Die Datei ist größer als die erlaubten ${format.number(megabytes)}\u00a0MB.`

function replay(problem: Problem): string {
  switch (problem.cause) {
    case 'empty':
      return EMPTY
    case 'too-large':
      return tooLarge(problem.megabytes)
    case 'not-a-replay':
      return 'Das ist kein Gemfall-Replay.'
    case 'broken-json':
      return 'Die Datei wurde verändert oder beschädigt und ist nicht mehr lesbar.'
    case 'bad-code':
      return 'Ein Spielcode hat 10 oder 16 Buchstaben und Ziffern.'
    case 'code-typo':
      return 'In diesem Code steckt ein Tippfehler.'
    case 'too-many-moves':
      return `Das Replay hat mehr als die erlaubten ${format.number(problem.limit)} Züge.`
    case 'cut-short':
      return problem.moves > 0
        ? `Die Datei bricht nach Zug ${problem.moves} ab.`
        : 'Die Datei bricht vor dem ersten Zug ab.'
    case 'newer-version':
      return NEWER
    case 'bad-field':
      return `„${problem.field}“ fehlt oder ist ungültig.`
    case 'out-of-range':
      return `${options.amounts[problem.option]}: Erlaubt sind ${problem.min} bis ${problem.max}.`
    case 'unreadable-move':
      return `Zug ${problem.number} ist nicht lesbar.`
    case 'move-out-of-order':
      return `Zug ${problem.number} passt nicht in die zeitliche Reihenfolge.`
    case 'illegal-move':
      return `Zug ${problem.number} (${problem.move}) ist ungültig: ${REFUSALS[problem.refusal]}.`
    case 'wrong-score':
      return `Die Datei wurde verändert: Sie nennt den Punktestand ${format.number(problem.claimed)}, ihre Züge ergeben aber ${format.number(problem.actual)}.`
  }
}

function boardLine(problem: LineProblem): string {
  const place = problem.inRows ? `Reihe ${problem.line} von oben` : `Zeile ${problem.line}`
  switch (problem.cause) {
    case 'too-wide':
      return `${place}: Ein Brett hat höchstens ${problem.limit} Spalten.`
    case 'too-tall':
      return `${place}: Ein Brett hat höchstens ${problem.limit} Reihen.`
    case 'ragged':
      return `${place} hat ${format.plural(problem.cells, { one: '# Feld', other: '# Felder' })}, die anderen Reihen haben aber ${problem.expected}.`
    case 'too-many-colours':
      return `${place}: Ein Brett hat höchstens ${problem.limit} Farben.`
    case 'floating-tile':
      return `${place}: Der Stein auf ${problem.cell} schwebt über einem leeren Feld.`
    case 'bad-cell':
      return `${place}: „${problem.text}“ ist weder eine Farbe noch ein leeres Feld.`
    case 'wrong-size':
      return `${place} nennt eine andere Größe, als das Brett hat (${problem.cols}×${problem.rows}).`
    case 'unclear-line':
      return `${place} kann eine Überschrift oder eine Reihe sein. Beginne Überschriften mit #.`
    case 'missing-row':
      return `${place}: Eine Reihe fehlt oder steht an der falschen Stelle.`
    case 'broken-json':
      return `${place}: Das ist kein vollständiges JSON-Array aus Reihen.`
  }
}

function board(problem: BoardProblem): string {
  switch (problem.cause) {
    case 'empty':
      return EMPTY
    case 'too-large':
      return tooLarge(problem.megabytes)
    case 'not-a-board':
      return 'Das ist weder ein Brett noch ein Replay. Gemfall öffnet Bretter, also Reihen aus Ziffern oder Buchstaben, und seine eigenen Level, Replays und Sicherungen.'
    case 'other-level':
      return 'Das sieht aus wie ein Level aus einem anderen Spiel. Für ein eigenes schreibe „moves: 20“ und „goals: 30 ruby“ in eine Textdatei, darunter Reihen mit einem Punkt für einen Stein und einem Strich für ein Loch.'
    case 'seed-only':
      return 'Das ist ein Zufallswert aus Simon Tathams Same Game, er enthält keine Steine. Nimm die Spiel-ID.'
    case 'several-boards':
      return `Die Datei enthält ${format.number(problem.count)} Bretter. Speichere das gewünschte in einer eigenen Datei.`
    case 'cell-count':
      return `Das Brett ist unvollständig oder beschädigt. Felder laut Größe: ${problem.expected}. Gefundene Felder: ${problem.cells}.`
    default:
      return boardLine(problem)
  }
}

function boardNote(note: BoardNote): string {
  switch (note.kind) {
    case 'colour-or-blank':
      return `${note.mark} wurde als Farbe gelesen, liegt aber immer oben, so wie leere Felder.`
    case 'skipped-line':
      return `Zeile ${note.line} wurde als Überschrift übersprungen. Ist sie eine Reihe, schreibe für jedes leere Feld einen Punkt.`
    case 'joined':
      return `Die Reihen über und unter Zeile ${note.line} wurden als ein Brett gelesen. Sind es zwei, gib jedem eine eigene Datei.`
    case 'least-group':
      return `Es wurde für Gruppen ab ${note.tiles} gemacht. Hier zählen Gruppen ab 2.`
    case 'other-scoring':
      return 'Es wurde für (n − 1)² Punkte pro Gruppe gemacht. Hier bringt eine Gruppe (n − 2)².'
    case 'moves-left-out':
      return 'Das ist das Brett vor dem ersten Zug. Die gespeicherten Züge werden ausgelassen.'
  }
}

export const problems: Catalogue['problems'] = {
  title: 'Das hat nicht geklappt',
  unexpected: 'Etwas ist schiefgegangen. Deine Spiele sind sicher.',
  replay,
  board,
  boardNotes: {
    title: 'Zu diesem Brett',
    describe: boardNote,
    asColour: (mark) => `${mark} ist eine Farbe`,
    asBlank: (mark) => `${mark} ist ein leeres Feld`,
  },
  file: {
    missing: 'Diese Datei gibt es nicht.',
    folder: 'Das ist ein Ordner, keine Datei.',
    unreadable: 'Die Datei ist nicht lesbar.',
    unwritable: 'Dort lässt sich die Datei nicht speichern.',
  },
  backup: {
    'not-a-backup': 'Das ist keine Gemfall-Sicherung.',
    'cut-short': 'Die Sicherung ist unvollständig oder beschädigt.',
    'newer-version': NEWER,
    'too-large': 'Die Datei ist zu groß für eine Sicherung.',
  },
}
