import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const menu: Catalogue['menu'] = {
  newGame: 'Nouvelle partie',
  continue: 'Continuer',
  options: 'Options',
  best: (score) => `Record ${format.number(score)}`,
  noBest: 'Aucun record',
  daily: 'Défi du jour',
  scores: 'Records',
  history: 'Historique',
  statistics: 'Statistiques',
  open: 'Ouvrir',
  settings: 'Réglages',
  about: 'À propos',
  exit: 'Quitter',
  whatNext: 'Et maintenant',
  streak: (days) => `${days} de suite`,
  startStreak: 'Lance une série',
  keepStreak: (days) => `${days} de suite\u00a0: continue`,
  dailiesPlayed: (played, count) => `${played} sur ${count} aujourd’hui`,
  nextMedal: (target) => `Objectif\u00a0: ${target}`,
  saved: (score) => `En pause à ${format.number(score)}`,
  changePlayer: 'Changer de joueur',
  whoIsPlaying: 'Qui joue\u00a0?',
  name: 'Nom',
  nameHelp: 'Il accompagne tes scores et reste sur cet ordinateur. Tu peux le laisser vide.',
  nameTooLong: (limit) => `Trop long\u00a0: ${format.number(limit)} caractères au maximum.`,
  goodbye: (name) => `À bientôt, ${name}\u00a0!`,
  unfinished: 'Tu as une partie en cours',
  unfinishedHelp: (score) =>
    `Tu en es à ${format.plural(score, { one: '# point', other: '# points' })}. Une nouvelle partie la remplacera.`,
}
