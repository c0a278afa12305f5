import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const keys: Catalogue['keys'] = {
  title: 'Touches',
  action: 'Action',
  keyboard: 'Clavier',
  gamepad: 'Manette',
  move: 'Bouger\u00a0; échanger la gemme choisie',
  diagonal: 'En diagonale, dans Gem Match',
  solution: 'Parcourir la solution d’un puzzle',
  turn: 'Changer un nombre, un curseur ou une liste',
  step: 'Commande précédente ou suivante',
  shift: 'Maj',
  capitals: 'Majuscules',
  erase: 'Effacer',
  space: 'Espace',
  enter: 'Entrée',
  escape: 'Échap',
  control: 'Ctrl',
  stick: 'Croix/stick',
  yours: 'Ta touche',
  also: 'Toujours',
  help: 'Appuie ici sur une de tes touches pour la changer.',
  directions: {
    up: 'Haut',
    left: 'Gauche',
    down: 'Bas',
    right: 'Droite',
    upLeft: 'En haut à gauche',
    upRight: 'En haut à droite',
    downLeft: 'En bas à gauche',
    downRight: 'En bas à droite',
  },
  select: 'Choisir, éliminer ou valider',
  back: 'Lâcher ou revenir',
  thisList: 'Cette liste',
  pressFor: (use) => `Appuie sur une touche pour «\u00a0${use}\u00a0»`,
  always: 'Les flèches, Entrée, Échap et Tab ne changent jamais.',
  fixed: (key, use) => `${key} sert toujours à «\u00a0${use}\u00a0». Essaie une autre touche.`,
  taken: (key, uses) =>
    `${key} sert déjà à ${format.list(uses.map((use) => `«\u00a0${use}\u00a0»`))}.`,
  exchange: (use, key) =>
    key
      ? `Si tu la prends, «\u00a0${use}\u00a0» passe sur ${key}.`
      : `Si tu la prends, «\u00a0${use}\u00a0» la perd.`,
  take: 'La prendre',
  none: 'Aucune touche',
  restore: 'Touches d’origine',
  restored: 'Les touches d’origine sont de retour.',
}
