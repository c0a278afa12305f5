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

const how = {
  pointer: 'Fais glisser, ou clique sur les deux.',
  keys: 'Choisis avec Espace, puis une flèche.',
  pad: 'Choisis avec A, puis pousse.',
}

export const modes: Catalogue['modes'] = {
  gemmatch: {
    title: 'Gem Match',
    rule: 'Échange, même sans aligner.',
    tip: 'Échange deux voisines, même en diagonale, pour aligner trois gemmes. Tout échange tient.',
    about:
      'Échange une gemme avec l’une de ses huit voisines. L’échange tient même sans alignement\u00a0: prépare de longues chaînes. Trois couleurs s’ajoutent au fil des deux minutes.',
  },
  blitz: {
    title: 'Blitz',
    rule: 'Le match-3 contre la montre.',
    untimedRule: 'Le match-3 sans chrono.',
    tip: 'Échange deux voisines pour aligner trois gemmes ou plus.',
    how,
    about:
      'Échange des gemmes à l’horizontale ou à la verticale pour en aligner au moins trois. Tu as une minute. Continue pendant qu’elles tombent\u00a0: chaque vague d’une chaîne rapporte plus.',
  },
  collapse: {
    title: 'Collapse',
    rule: 'Élimine les plus gros groupes.',
    tip: `Choisis un groupe de deux ou plus. Les gros rapportent bien plus, une grille vide ${format.number(1000)}.`,
    about: `Choisis un groupe d’au moins deux gemmes qui se touchent. Un groupe de n rapporte (n\u00a0−\u00a02)², et une grille vide ${format.number(1000)} de plus. Pas de chrono\u00a0: essaie de battre le par.`,
  },
  classic: {
    title: 'Classique',
    rule: 'Sans chrono. Garde un coup à jouer.',
    tip: 'Aligne trois gemmes ou plus. La partie finit quand il n’y a plus de coup\u00a0: prends ton temps.',
    how,
    about:
      'Échange comme dans Blitz, sans chrono, tant qu’il reste un coup. Les points remplissent une barre, et chaque barre pleine est un palier qui les multiplie. Les derniers paliers laissent moins de coups.',
  },
  zen: {
    title: 'Zen',
    rule: 'Ni chrono ni fin. Juste des gemmes.',
    tip: 'Aligne trois gemmes ou plus. Il y a toujours un coup, et la partie t’attend.',
    how,
    about:
      'Échange comme dans Blitz, sans chrono et sans fin. Il y a toujours un coup. Chaque palier apporte un autre paysage et une autre musique, et rien n’est jugé.',
  },
  duel: {
    title: 'Duel',
    rule: 'Deux camps, une grille.',
    tip: 'Les petites gemmes vont tomber. Chacun son tour, échange les grandes.',
    how,
    about:
      'Deux camps jouent tour à tour sur une même grille. Chaque colonne montre les gemmes qui vont y tomber. Un coup ne doit donc rien au hasard, et il compte aussi par ce qu’il laisse. Affronte huit robots, ou joue à deux.',
  },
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
