import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const notices: Catalogue['notices'] = {
  recovered: (files, folder) =>
    `Des données endommagées ont été mises de côté et le reste a été récupéré\u00a0: ${format.list(files)}. Les copies endommagées sont dans ${folder}.`,
  newerData: (files) =>
    `Les données d’une version plus récente restent intactes\u00a0: ${format.list(files)}. Mets Gemfall à jour pour les utiliser.`,
  unreadable: (files) =>
    `Impossible de lire ceci pour l’instant\u00a0: ${format.list(files)}. Gemfall n’y touche pas et réessaie. D’ici là, il peut manquer des choses.`,
  incomplete: (files) =>
    `Il en manque un morceau, peut-être encore en route\u00a0: ${format.list(files)}. Gemfall n’y touche pas tant que tout n’est pas là.`,
  replaced: (files) =>
    `Un autre programme a remplacé une partie par une autre\u00a0: ${format.list(files)}. Restaurer une sauvegarde ramène la précédente.`,
  readingAgain: {
    unreadable: 'Tes données sont de nouveau lisibles.',
    incomplete: 'Tous tes fichiers sont complets.',
  },
  unfinishedRestore: (source) =>
    `La restauration de ${source} n’est pas terminée. Relance-la pour ajouter le reste.`,
  more: (count) => format.plural(count, { one: '# autre', other: '# autres' }),
  cannotSave: {
    full: 'Le disque est plein\u00a0: impossible d’enregistrer pour l’instant. Continue à jouer, Gemfall réessaiera.',
    'read-only':
      'Le dossier de données est en lecture seule\u00a0: impossible d’enregistrer pour l’instant. Continue à jouer, Gemfall réessaiera.',
    locked:
      'Un fichier est protégé ou utilisé par un autre programme\u00a0: impossible d’enregistrer pour l’instant. Continue à jouer, Gemfall réessaiera.',
    other: 'Impossible d’enregistrer pour l’instant. Continue à jouer, Gemfall réessaiera.',
  },
  savingAgain: 'Ça remarche, et tout est enregistré.',
}

export const data: Catalogue['data'] = {
  title: 'Tes parties',
  help: 'Un seul fichier contient tes parties, tes niveaux et tes réglages. Restaurer ajoute ce qui manque, sans rien supprimer.',
  backUp: 'Sauvegarder',
  restore: 'Restaurer',
  offerTitle: 'Restaurer cette sauvegarde\u00a0?',
  backedUp: (games, file) =>
    games === 0
      ? `Sauvegarde faite dans ${file}.`
      : `${format.plural(games, { one: '# partie sauvegardée', other: '# parties sauvegardées' })} dans ${file}.`,
  withLevels: (count) =>
    `Le fichier contient aussi ${format.plural(count, { one: '# niveau', other: '# niveaux' })}.`,
  counts: {
    added: (count) => `Parties ajoutées\u00a0: ${format.number(count)}.`,
    puzzles: (count) => `Essais de puzzles et sprints ajoutés\u00a0: ${format.number(count)}.`,
    known: (count) => `Déjà présentes\u00a0: ${format.number(count)}.`,
    deleted: (count) => `Laissées parmi tes parties supprimées\u00a0: ${format.number(count)}.`,
    deletedPuzzles: (count) =>
      `Essais de puzzles et sprints qui restent supprimés\u00a0: ${format.number(count)}.`,
    levels: (count) => `Niveaux ajoutés ou mis à jour\u00a0: ${format.number(count)}.`,
    deletedLevels: (count) => `Niveaux qui restent supprimés\u00a0: ${format.number(count)}.`,
    damaged: (count) => `Endommagées et ignorées\u00a0: ${format.number(count)}.`,
    newer: (count) =>
      `Ignorées, car il faut un Gemfall plus récent\u00a0: ${format.number(count)}.`,
    missing: (count) =>
      `Fichiers qui manquaient déjà à cette sauvegarde\u00a0: ${format.number(count)}.`,
  },
  stopped: {
    cancelled: 'La restauration a été annulée. Relance-la pour ajouter le reste.',
    'cannot-save':
      'La restauration s’est arrêtée, car rien ne peut être enregistré. Relance-la quand ce sera possible.',
    'cannot-read':
      'La restauration s’est arrêtée, car le reste de la sauvegarde est illisible. Réessaie plus tard.',
  },
  restoring: 'Restauration en cours',
  gamesUnreadable:
    'Le dossier de tes parties est illisible pour l’instant, donc rien n’a été modifié. Un autre programme l’utilise peut-être, ou ses permissions sont incorrectes.',
  gapsTitle: 'Cette sauvegarde est incomplète',
  lacks: (files) => `Il manque ce qui n’a pas pu être lu\u00a0: ${format.list(files)}.`,
  mayHaveThem: (file) => `La sauvegarde précédente, ${file}, le contient peut-être encore.`,
  keepBoth: 'Garder les deux',
  replace: 'Remplacer',
  game: (mode, score) => `${mode}, ${format.plural(score, { one: '# point', other: '# points' })}`,
  games: (count) => format.plural(count, { one: '# partie', other: '# parties' }),
  moves: (count) => format.plural(count, { one: '# coup', other: '# coups' }),
  levels: (count) => format.plural(count, { one: '# niveau', other: '# niveaux' }),
  level: (name) => (name ? `Niveau «\u00a0${name}\u00a0»` : 'Un niveau sans nom'),
  showMore: 'Voir plus',
  nothingHere: 'Rien ici.',
  delete: 'Supprimer',
  deleteTitle: 'Supprimer cette partie\u00a0?',
  deleteHelp:
    'Elle ne comptera plus pour les records, statistiques, séries et succès. Tu peux la récupérer dans Parties supprimées.',
  wereDeleted: (count) =>
    `${format.plural(count, { one: '# partie supprimée', other: '# parties supprimées' })}.`,
  resetRecords: 'Réinitialiser les records',
  resetTitle: 'Réinitialiser les records de ce joueur\u00a0?',
  player: 'Joueur',
  resetHelp: (name, count) =>
    `Cela supprime ${format.plural(count, { one: '# partie terminée', other: '# parties terminées' })} de ${name}, dont les records, étoiles, récompenses, statistiques, série et succès repartent de zéro. Les parties supprimées peuvent être récupérées.`,
  reset: 'Réinitialiser',
  resetPuzzles:
    'Sa cote aux puzzles, ses essais et ses sprints partent aussi. Tu pourras les récupérer. Les favoris restent.',
  puzzleRecords: (count) =>
    format.plural(count, { one: '# résultat de puzzle', other: '# résultats de puzzles' }),
  wereReset: (what) => `Supprimé\u00a0: ${what}.`,
  nothingToReset: 'Il n’y a aucune partie terminée à réinitialiser.',
  deleted: 'Parties supprimées',
  deletedHelp: 'Elles ne comptent plus et restent ici jusqu’à ce que tu les effaces.',
  deletedAt: (when) => `suppression le ${when}`,
  putBack: 'Récupérer',
  wasPutBack: 'De retour dans ton historique.',
  levelPutBack: 'Le niveau est de retour dans l’atelier.',
  erase: 'Effacer',
  eraseTitle: 'Effacer pour de bon\u00a0?',
  eraseHelp: (what) => `${what}. Il faudrait une sauvegarde pour revenir en arrière.`,
  notReset:
    'Des parties ou des puzzles sont illisibles pour l’instant, donc rien n’a été supprimé. Réessaie plus tard.',
  notErased:
    'Des fichiers sont utilisés ou protégés, et n’ont pas pu être effacés. Ils restent supprimés. Réessaie plus tard.',
  wasErased: 'Effacé pour de bon.',
}
