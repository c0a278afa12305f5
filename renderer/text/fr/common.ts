import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const common: Catalogue['common'] = {
  back: 'Retour',
  cancel: 'Annuler',
  close: 'Fermer',
  ok: 'OK',
  menu: 'Menu',
  mute: 'Couper le son',
  fullscreen: 'Plein écran',
  score: 'Score',
  best: 'Record',
  anonymous: 'Anonyme',
  assisted: 'Avec aide',
  watch: 'Regarder',
  review: 'Analyse',
  copied: 'Copié.',
}

export const modes: Catalogue['modes'] = {
  gemmatch: { title: 'Gem Match', rule: 'Échange, même sans aligner.' },
  blitz: { title: 'Blitz', rule: 'Le match-3 contre la montre.' },
  collapse: { title: 'Collapse', rule: 'Élimine les plus gros groupes.' },
}

export const board: Catalogue['board'] = {
  name: 'Grille',
  empty: 'vide',
  colours: {
    1: 'rubis',
    2: 'saphir',
    3: 'émeraude',
    4: 'topaze',
    5: 'améthyste',
    6: 'ambre',
    7: 'perle',
  },
  specials: { line: 'rayon', bomb: 'bombe', wild: 'joker' },
}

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
