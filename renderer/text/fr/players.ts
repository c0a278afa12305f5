import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const players: Catalogue['players'] = {
  add: 'Nouveau joueur',
  edit: 'Modifier',
  editTitle: 'Modifier le joueur',
  renameHelp: 'Avec un autre nom, parties, étoiles et cote restent.',
  isHere: (name) => `${name} joue déjà ici. OK lui donne la main.`,
  taken: (name) => `${name} porte déjà ce nom. Pour n’en faire qu’un joueur, choisis Fusionner.`,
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
    'En partie, les indices viennent seuls, les niveaux ont plus de coups, cote et précision sont masquées. On gagne des étoiles, mais pas de records.',
  merge: 'Fusionner',
  mergeTitle: (name) => `Fusionner ${name} avec un autre joueur\u00a0?`,
  mergeInto: 'Avec',
  mergeHelp: (name, into) =>
    `Les parties, étoiles, problèmes et niveaux de ${name} passent à ${into}, et ${name} quitte la liste. On ne peut annuler que juste après.`,
  merged: (name, into) => `${name} ne fait plus qu’un avec ${into}.`,
  remove: 'Retirer',
  removeTitle: (name) => `Retirer ${name}\u00a0?`,
  removeHelp:
    'Ses parties, étoiles, problèmes et niveaux partent aussi. Tout se récupère dans les Réglages, sous Parties supprimées.',
  removed: (name) => `${name} n’est plus dans la liste.`,
  withAll: (name, games) => `${name}, avec ${games} et tout le reste`,
  wasPutBack: 'Le joueur est de retour.',
  deleteTheirs: (name) => `Supprimer cette partie de ${name}\u00a0?`,
  unfinished: 'Parties en cours',
  spoilsUnfinished:
    'Tu as une partie en cours sur ce plateau. Si tu le vois maintenant, elle comptera comme assistée.',
  giveUp: 'Abandonner',
  household: 'Résultats de chacun',
  bests: 'Record de chaque joueur',
  raceGame: (name, score) => `Duel contre les ${format.number(score)} de ${name}`,
  heldBy: (name) => `par ${name}`,
  newOwnBest: 'Ton meilleur score\u00a0!',
  lastTry: {
    name: 'ton dernier essai',
    won: 'Tu as battu ton dernier essai\u00a0!',
    lost: 'Ton dernier essai était meilleur.',
    scored: (score) => `Il avait marqué ${format.number(score)}.`,
  },
}
