import type { Catalogue } from '../en/index.ts'

export const levelCodes: Catalogue['levelCodes'] = {
  title: 'Envoyer ce niveau',
  help: 'Il suffit de coller ce code dans Gemfall pour jouer ton niveau.',
  copyMessage: 'Copier le message',
  save: 'Enregistrer…',
  message: 'Essaie ce niveau\u00a0! Colle ce message dans Gemfall pour y jouer\u00a0:',
  resultCode: (code) => `Joue ce niveau\u00a0: ${code}`,
  codeHelp: 'Avec ce code, tout le monde peut jouer ce niveau.',
  unfit: 'Ce niveau contient une erreur. Corrige-la dans l’éditeur, puis envoie-le.',
  shortened: (name) =>
    `Le code n’a de place que pour «\u00a0${name}\u00a0». Un fichier garde le nom entier.`,
  noRace: 'Les robots ne jouent pas les niveaux\u00a0: celui-ci est tout à toi.',
  faults: {
    none: 'Ce n’est pas un code de niveau. Les vrais commencent par «\u00a0GemLvl\u00a0».',
    'cut-short': 'Ce code est coupé. Copie-le en entier et réessaie.',
    mistyped:
      'Une lettre de ce code est fausse ou manque. Recopie-le\u00a0: les majuscules comptent.',
    newer: 'Ce code vient d’une version plus récente de Gemfall. Mets à jour pour l’ouvrir.',
    'too-long': 'C’est trop de texte. Ne colle que le code.',
  },
  mistake: 'Le niveau de ce code contient une erreur.',
}
