import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const notices: Catalogue['notices'] = {
  recovered: (files, folder) =>
    `Beschädigte Daten wurden beiseitegelegt, der Rest ist gerettet: ${format.list(files)}. Die beschädigten Kopien liegen in ${folder}.`,
  newerData: (files) =>
    `Daten aus einer neueren Version bleiben unberührt: ${format.list(files)}. Aktualisiere Gemfall, um sie zu nutzen.`,
  more: (count) => `${format.number(count)} weitere`,
  cannotSave: {
    full: 'Der Datenträger ist voll, Speichern geht gerade nicht. Spiel ruhig weiter: Gemfall versucht es erneut.',
    'read-only':
      'Der Datenordner ist schreibgeschützt, Speichern geht gerade nicht. Spiel ruhig weiter: Gemfall versucht es erneut.',
    locked:
      'Eine Datei ist geschützt oder wird von einem anderen Programm benutzt, Speichern geht gerade nicht. Spiel ruhig weiter: Gemfall versucht es erneut.',
    other: 'Speichern geht gerade nicht. Spiel ruhig weiter: Gemfall versucht es erneut.',
  },
  savingAgain: 'Speichern geht wieder, und alles ist gespeichert.',
}

export const data: Catalogue['data'] = {
  title: 'Deine Spiele',
  help: 'Eine Datei enthält alle Spiele und Einstellungen. Beim Wiederherstellen wird Fehlendes ergänzt und nichts gelöscht.',
  backUp: 'Sichern',
  restore: 'Wiederherstellen',
  offerTitle: 'Diese Sicherung wiederherstellen?',
  backedUp: (games, file) =>
    `${format.plural(games, { one: '# Spiel', other: '# Spiele' })} in ${file} gesichert.`,
  restored: (added, known, damaged) =>
    `Neue Spiele: ${format.number(added)}. Schon vorhanden: ${format.number(known)}.${damaged > 0 ? ` Beschädigt und ausgelassen: ${format.number(damaged)}.` : ''}`,
}
