import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const workshop: Catalogue['workshop'] = {
  title: 'Atelier',
  mine: 'Mes niveaux',
  levelsOf: (name) => `Niveaux de ${name}`,
  empty: 'Crée ton propre niveau',
  emptyHelp:
    'Dessine une grille, joue-la et envoie-la à un ami. Les niveaux qu’on t’envoie t’attendent aussi ici.',
  sent: 'Reçu',
  notFinished: 'Pas fini',
  notFinishedHelp: 'Ce niveau n’est pas fini. Modifie-le pour voir ce qui manque.',
  waits: 'Partie en cours',
  page: (page) => `Page ${format.number(page)}`,
  previous: 'Page précédente',
  next: 'Page suivante',
  find: 'Chercher un niveau',
  findHelp: 'Tape une partie de son nom.',
  showAll: 'Tout afficher',
  noneFound: 'Aucun niveau ne s’appelle ainsi.',

  newLevel: 'Nouveau niveau',
  untitled: 'Mon niveau',
  startEmpty: 'Partir de zéro',
  fromLevel: 'Depuis un niveau',
  whose: 'Niveaux de qui',
  surprise: 'Surprends-moi',
  surpriseHelp: 'Un niveau tout neuf, rien que pour toi. Choisis sa difficulté.',
  difficulties: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile' },
  enterCode: 'Saisir un code',
  making: 'Création d’un niveau…',
  settingStars: 'Réglage des étoiles…',

  edit: 'Modifier',
  send: 'Envoyer',
  copy: 'Copier',
  copied: (name) => `«\u00a0${name}\u00a0» est maintenant dans Mes niveaux.`,
  rename: 'Renommer',
  renameHelp: 'Il garde ses étoiles.',
  delete: 'Supprimer',
  deleted: (name) => `«\u00a0${name}\u00a0» est supprimé.`,
  makeMine: 'Le remanier',
  received: 'Ce niveau est gardé pour toi dans l’Atelier.',

  toEditor: 'Retour à l’éditeur',
  record: { own: 'Ton nouveau record\u00a0!', household: 'Le meilleur score de tous\u00a0!' },
}
