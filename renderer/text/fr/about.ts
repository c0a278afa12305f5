import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const about: Catalogue['about'] = {
  intro:
    'Trois jeux de gemmes où chaque partie est un replay\u00a0: regarde-la, vois ce qui t’a échappé, défie-la ou partage-la. Gemfall fonctionne hors ligne et n’envoie rien.',
  version: (version) => `Version ${version}`,
  gemmatch:
    'Échange une gemme avec l’une de ses huit voisines. L’échange tient même sans alignement\u00a0: prépare de longues chaînes. Trois couleurs s’ajoutent au fil des deux minutes.',
  blitz:
    'Échange des gemmes à l’horizontale ou à la verticale pour en aligner au moins trois. Tu as une minute. Continue pendant qu’elles tombent\u00a0: chaque vague d’une chaîne rapporte plus.',
  collapse: `Choisis un groupe d’au moins deux gemmes qui se touchent. Un groupe de n rapporte (n\u00a0−\u00a02)², et une grille vide ${format.number(1000)} de plus. Pas de chrono\u00a0: essaie de battre le par.`,
  gems: 'Les gemmes',
  specials: 'Gemmes spéciales',
  special: {
    line: {
      title: 'Rayon',
      text: 'Naît de quatre gemmes alignées. Élimine une rangée ou une colonne.',
    },
    bomb: {
      title: 'Bombe',
      text: 'Naît de deux alignements croisés. Élimine tout autour de son alignement.',
    },
    wild: {
      title: 'Joker',
      text: 'Naît de cinq gemmes alignées. S’aligne avec toute couleur et l’élimine.',
    },
  },
  pairs: 'Échange deux gemmes spéciales',
  pair: {
    'line+line': 'Une rangée et une colonne',
    'line+bomb': 'Trois rangées et trois colonnes',
    'line+wild': 'Chaque gemme de la couleur devient un rayon',
    'bomb+bomb': 'Une explosion de cinq sur cinq',
    'bomb+wild': 'Chaque gemme de la couleur devient une bombe',
    'wild+wild': 'Toute la grille',
  },
}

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
