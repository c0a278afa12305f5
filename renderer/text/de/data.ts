import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const notices: Catalogue['notices'] = {
  recovered: (files, folder) =>
    `Beschädigte Daten wurden beiseitegelegt, der Rest ist gerettet: ${format.list(files)}. Die beschädigten Kopien liegen in ${folder}.`,
  newerData: (files) =>
    `Daten aus einer neueren Version bleiben unberührt: ${format.list(files)}. Aktualisiere Gemfall, um sie zu nutzen.`,
  unreadable: (files) =>
    `Das lässt sich gerade nicht lesen und bleibt, wie es ist: ${format.list(files)}. Bis dahin kann etwas fehlen. Gemfall versucht es weiter.`,
  incomplete: (files) =>
    `Hier fehlt ein Teil, vielleicht kommt er noch: ${format.list(files)}. Gemfall rührt nichts an, bis alles da ist.`,
  replaced: (files) =>
    `Ein anderes Programm hat ein Spiel mit einem anderen überschrieben: ${format.list(files)}. Eine Sicherung bringt das frühere zurück.`,
  readingAgain: {
    unreadable: 'Deine Daten lassen sich wieder lesen.',
    incomplete: 'Jetzt sind alle Dateien komplett.',
  },
  unfinishedRestore: (source) =>
    `Die Wiederherstellung von ${source} wurde nicht beendet. Starte sie erneut, um den Rest zu ergänzen.`,
  more: (count) => `${format.number(count)} weitere`,
  cannotSave: {
    full: 'Die Festplatte ist voll, Speichern geht gerade nicht. Spiel ruhig weiter: Gemfall versucht es weiter.',
    'read-only':
      'Der Datenordner ist schreibgeschützt, Speichern geht gerade nicht. Spiel ruhig weiter: Gemfall versucht es weiter.',
    locked:
      'Eine Datei ist geschützt oder wird von einem anderen Programm benutzt, Speichern geht gerade nicht. Spiel ruhig weiter: Gemfall versucht es weiter.',
    other: 'Speichern geht gerade nicht. Spiel ruhig weiter: Gemfall versucht es weiter.',
  },
  savingAgain: 'Speichern geht wieder, und alles ist gespeichert.',
}

export const data: Catalogue['data'] = {
  title: 'Deine Spiele',
  help: 'Eine Datei enthält alle Spiele, Level und Einstellungen. Wiederherstellen ergänzt, was fehlt, und löscht nichts.',
  backUp: 'Sichern',
  restore: 'Wiederherstellen',
  offerTitle: 'Diese Sicherung wiederherstellen?',
  backedUp: (games, file) =>
    games === 0
      ? `In ${file} gesichert.`
      : `${format.plural(games, { one: '# Spiel', other: '# Spiele' })} in ${file} gesichert.`,
  withLevels: (count) =>
    `Die Datei enthält auch ${format.plural(count, { one: '# Level', other: '# Level' })}.`,
  counts: {
    added: (count) => `Neue Spiele: ${format.number(count)}.`,
    puzzles: (count) => `Neue Rätselversuche und Sprints: ${format.number(count)}.`,
    known: (count) => `Schon vorhanden: ${format.number(count)}.`,
    deleted: (count) => `Bleiben bei deinen gelöschten Spielen: ${format.number(count)}.`,
    deletedPuzzles: (count) =>
      `Rätselversuche und Sprints, die gelöscht bleiben: ${format.number(count)}.`,
    levels: (count) => `Neue oder aktualisierte Level: ${format.number(count)}.`,
    deletedLevels: (count) => `Level, die gelöscht bleiben: ${format.number(count)}.`,
    damaged: (count) => `Beschädigt und ausgelassen: ${format.number(count)}.`,
    newer: (count) =>
      `Ausgelassen, weil sie ein neueres Gemfall brauchen: ${format.number(count)}.`,
    missing: (count) => `Dateien, die in dieser Sicherung schon fehlten: ${format.number(count)}.`,
  },
  stopped: {
    cancelled:
      'Die Wiederherstellung wurde abgebrochen. Starte sie erneut, um den Rest zu ergänzen.',
    'cannot-save':
      'Die Wiederherstellung wurde angehalten, weil Speichern nicht geht. Starte sie erneut, sobald es wieder geht.',
    'cannot-read':
      'Die Wiederherstellung hat angehalten: Der Rest der Sicherung lässt sich nicht lesen. Versuch es später noch einmal.',
  },
  restoring: 'Wiederherstellung läuft',
  gamesUnreadable:
    'Der Ordner mit deinen Spielen lässt sich gerade nicht lesen, deshalb wurde nichts geändert. Vielleicht benutzt ihn ein anderes Programm, oder die Zugriffsrechte stimmen nicht.',
  gapsTitle: 'Diese Sicherung ist unvollständig',
  lacks: (files) => `Es fehlt, was sich nicht lesen ließ: ${format.list(files)}.`,
  mayHaveThem: (file) => `Die frühere Sicherung, ${file}, enthält das vielleicht noch.`,
  keepBoth: 'Beide behalten',
  replace: 'Ersetzen',
  game: (mode, score) => `${mode}, ${format.plural(score, { one: '# Punkt', other: '# Punkte' })}`,
  games: (count) => format.plural(count, { one: '# Spiel', other: '# Spiele' }),
  moves: (count) => format.plural(count, { one: '# Zug', other: '# Züge' }),
  levels: (count) => format.plural(count, { one: '# Level', other: '# Level' }),
  level: (name) => (name ? `Level „${name}“` : 'Ein Level ohne Namen'),
  showMore: 'Mehr anzeigen',
  nothingHere: 'Hier ist nichts.',
  delete: 'Löschen',
  deleteTitle: 'Dieses Spiel löschen?',
  deleteHelp:
    'Es zählt nicht mehr für Rekorde, Statistik, Serien und Erfolge. Unter Gelöschte Spiele kannst du es zurückholen.',
  wereDeleted: (count) =>
    `${format.plural(count, { one: '# Spiel gelöscht', other: '# Spiele gelöscht' })}.`,
  resetRecords: 'Rekorde zurücksetzen',
  resetTitle: 'Rekorde dieses Spielers zurücksetzen?',
  player: 'Spieler',
  resetHelp: (name, count) =>
    `Das löscht ${format.plural(count, { one: '# beendetes Spiel', other: '# beendete Spiele' })} von ${name}. Rekorde, Sterne, Belohnungen, Statistik, Serie und Erfolge beginnen von vorn. Gelöschte Spiele lassen sich zurückholen.`,
  reset: 'Zurücksetzen',
  resetPuzzles:
    'Auch Rätselwertung, Versuche und Sprints werden gelöscht und lassen sich zurückholen. Favoriten bleiben.',
  puzzleRecords: (count) =>
    format.plural(count, { one: '# Rätseleintrag', other: '# Rätseleinträge' }),
  wereReset: (what) => `Gelöscht: ${what}.`,
  nothingToReset: 'Es gibt keine beendeten Spiele zum Zurücksetzen.',
  deleted: 'Gelöschte Spiele',
  deletedHelp: 'Sie zählen nicht mehr und bleiben hier, bis du sie endgültig entfernst.',
  deletedAt: (when) => `gelöscht am ${when}`,
  putBack: 'Zurückholen',
  wasPutBack: 'Wieder in deinem Verlauf.',
  levelPutBack: 'Das Level ist wieder in der Werkstatt.',
  erase: 'Entfernen',
  eraseTitle: 'Endgültig entfernen?',
  eraseHelp: (what) => `${what}. Nur eine Sicherung könnte das rückgängig machen.`,
  notReset:
    'Einige Spiele oder Rätsel sind gerade nicht lesbar, darum wurde nichts gelöscht. Versuch es später noch einmal.',
  notErased:
    'Einige Dateien sind in Benutzung oder geschützt und ließen sich nicht entfernen. Sie bleiben gelöscht. Versuch es später noch einmal.',
  wasErased: 'Endgültig entfernt.',
}
