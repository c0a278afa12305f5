import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const players: Catalogue['players'] = {
  add: 'Nouveau joueur',
  yourName: 'Comment t’appelles-tu\u00a0?',
  joins: (name) => `${name} joue déjà ici. OK ajoute tes parties aux siennes.`,
  edit: 'Modifier',
  editTitle: 'Modifier le joueur',
  renameHelp: 'Avec un autre nom, parties, étoiles et cote restent.',
  isHere: (name) => `${name} joue déjà ici. OK lui donne la main.`,
  taken: (name) => `${name} porte déjà ce nom. Si c’est la même personne, choisis Fusionner.`,
  gem: 'Gemme',
  colour: 'Couleur',
  colours: {
    rose: 'rose',
    peach: 'pêche',
    lemon: 'jaune',
    mint: 'vert',
    sky: 'bleu',
    lilac: 'lilas',
  },
  gentle: 'Douceur',
  gentleHelp:
    'Les indices s’affichent tout seuls en partie, les niveaux donnent plus de coups, cote et précision sont cachées. Tu gagnes des étoiles, mais pas de records.',
  merge: 'Fusionner',
  mergeTitle: (name) => `Fusionner ${name} avec un autre joueur\u00a0?`,
  mergeInto: 'Avec',
  mergeHelp: (name, into) =>
    `Les parties, étoiles, puzzles et niveaux de ${name} passent à ${into}, et ${name} quitte la liste. On ne peut annuler que juste après.`,
  merged: (name, into) => `${name} ne fait plus qu’un avec ${into}.`,
  remove: 'Retirer',
  removeTitle: (name) => `Retirer ${name}\u00a0?`,
  removeHelp:
    'Ses parties, étoiles, puzzles et niveaux partent aussi. Tout se récupère dans les Réglages, sous Parties supprimées.',
  removed: (name) => `${name} n’est plus dans la liste.`,
  withAll: (name, games) => `${name}, avec ${games} et tout le reste`,
  wasPutBack: 'Le joueur est de retour.',
  deleteTheirs: (name) => `Supprimer cette partie de ${name}\u00a0?`,
  unfinished: 'Parties en cours',
  spoilsUnfinished:
    'Tu as une partie en cours sur cette grille. Si tu regardes maintenant, elle sera «\u00a0avec aide\u00a0».',
  giveUp: 'Abandonner',
  household: 'Résultats de chacun',
  bests: 'Record de chaque joueur',
  raceGame: (name, score) => `Défier ${name} (${format.number(score)})`,
  heldBy: (name) => `par ${name}`,
  newOwnBest: 'Ton meilleur score\u00a0!',
  lastTry: {
    name: 'ton dernier essai',
    won: 'Tu as battu ton dernier essai\u00a0!',
    lost: 'Ton dernier essai était meilleur.',
    scored: (score) => `Il avait marqué ${format.number(score)}.`,
  },
}
