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
  keys: 'Choisis avec Entrée, puis une flèche.',
  pad: 'Choisis avec A, puis pousse.',
}

export const modes: Catalogue['modes'] = {
  gemmatch: {
    title: 'Gem Match',
    rule: 'Échange, même sans aligner.',
    tip: 'Échange deux voisines pour en aligner trois. En diagonale aussi, et même sans aligner\u00a0!',
    about:
      'Échange une gemme avec l’une de ses huit voisines. Elle y reste même sans alignement\u00a0: prépare de longues chaînes. Tu as deux minutes, et trois couleurs s’ajoutent.',
  },
  blitz: {
    title: 'Blitz',
    rule: 'Aligne contre la montre.',
    tip: 'Échange deux voisines pour aligner trois gemmes ou plus.',
    how,
    about:
      'Échange à l’horizontale ou à la verticale pour aligner trois gemmes ou plus. Tu as une minute. Continue pendant qu’elles tombent\u00a0: plus la chaîne est longue, plus tu marques.',
  },
  collapse: {
    title: 'Collapse',
    rule: 'Élimine les plus gros groupes.',
    tip: `Choisis deux gemmes pareilles ou plus qui se touchent. Vide la grille\u00a0: ${format.number(1000)} de bonus\u00a0!`,
    about: `Choisis des gemmes pareilles qui se touchent\u00a0: 3 valent 1 point, mais 10 en valent 64\u00a0! Une grille vide ajoute ${format.number(1000)}. Pas de chrono\u00a0: bats le par, le score de l’ordinateur.`,
  },
  classic: {
    title: 'Classique',
    rule: 'Sans chrono. Garde un coup à jouer.',
    tip: 'Aligne trois gemmes ou plus. La partie finit quand il n’y a plus de coup\u00a0: prends ton temps.',
    how,
    about:
      'Aligne trois gemmes, sans chrono, tant qu’il reste un coup. Remplis la barre pour passer au palier suivant, où les gemmes valent plus. Plus tu avances, moins tu as de coups.',
  },
  zen: {
    title: 'Zen',
    rule: 'Ni chrono ni fin. Juste des gemmes.',
    tip: 'Aligne trois gemmes ou plus. Il y a toujours un coup, et la partie t’attend.',
    how,
    about:
      'Aligne trois gemmes, sans chrono et sans fin. Il y a toujours un coup, et tu ne peux pas perdre. À chaque palier, le paysage et la musique changent.',
  },
  duel: {
    title: 'Duel',
    rule: 'Deux rivaux, une grille.',
    tip: 'Les petites gemmes vont tomber. Chacun son tour, échange les grandes.',
    how,
    about:
      'Joue à tour de rôle avec un rival, sur la même grille. Tu vois les prochaines gemmes\u00a0: prévois tes coups, et attention à ce que tu lui laisses. Bats huit robots un par un, ou joue à deux.',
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
