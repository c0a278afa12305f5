import type { Catalogue } from '../en/index.ts'

export const keys: Catalogue['keys'] = {
  title: 'Touches',
  action: 'Action',
  keyboard: 'Clavier',
  gamepad: 'Manette',
  move: 'Bouger\u00a0; échanger la gemme choisie',
  diagonal: 'En diagonale, dans Gem Match',
  select: 'Choisir, éliminer ou valider',
  back: 'Lâcher ou revenir',
  turn: 'Changer un nombre, un curseur ou une liste',
  step: 'Commande précédente ou suivante',
  shift: 'Maj',
  capitals: 'Majuscules',
  erase: 'Effacer',
  thisList: 'Cette liste',
  space: 'Espace',
  enter: 'Entrée',
  escape: 'Échap',
  control: 'Ctrl',
  stick: 'Croix/stick',
}
