import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const notices: Catalogue['notices'] = {
  recovered: (files, folder) =>
    `Des données endommagées ont été mises de côté et le reste a été récupéré\u00a0: ${format.list(files)}. Les copies endommagées sont dans ${folder}.`,
  newerData: (files) =>
    `Les données d’une version plus récente restent intactes\u00a0: ${format.list(files)}. Mets Gemfall à jour pour les utiliser.`,
  more: (count) => format.plural(count, { one: '# autre', other: '# autres' }),
  cannotSave: {
    full: 'Le disque est plein\u00a0: impossible d’enregistrer pour l’instant. Continue à jouer, Gemfall réessaiera.',
    'read-only':
      'Le dossier de données est en lecture seule\u00a0: impossible d’enregistrer pour l’instant. Continue à jouer, Gemfall réessaiera.',
    locked:
      'Un fichier est protégé ou utilisé par un autre programme\u00a0: impossible d’enregistrer pour l’instant. Continue à jouer, Gemfall réessaiera.',
    other: 'Impossible d’enregistrer pour l’instant. Continue à jouer, Gemfall réessaiera.',
  },
  savingAgain: 'L’enregistrement refonctionne, et tout est sur le disque.',
}

export const data: Catalogue['data'] = {
  title: 'Tes parties',
  help: 'Un seul fichier contient tes parties et tes réglages. Restaurer ajoute ce qui manque, sans rien supprimer.',
  backUp: 'Sauvegarder',
  restore: 'Restaurer',
  offerTitle: 'Restaurer cette sauvegarde\u00a0?',
  backedUp: (games, file) =>
    `${format.plural(games, { one: '# partie sauvegardée', other: '# parties sauvegardées' })} dans ${file}.`,
  restored: (added, known, damaged) =>
    `Parties ajoutées\u00a0: ${format.number(added)}. Déjà présentes\u00a0: ${format.number(known)}.${damaged > 0 ? ` Endommagées et ignorées\u00a0: ${format.number(damaged)}.` : ''}`,
}
