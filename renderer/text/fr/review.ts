import type { Grade } from 'gemfall-core/internal/engine'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# point', other: '# points' })

const grades: Record<Grade, string> = {
  best: 'Excellent',
  good: 'Bon',
  'set-up': 'Préparation',
  weak: 'Faible',
  miss: 'Erreur',
  hinted: 'Avec indice',
}
const several: Record<Grade, string> = {
  best: 'Excellents',
  good: 'Bons',
  'set-up': 'Préparations',
  weak: 'Faibles',
  miss: 'Erreurs',
  hinted: 'Avec indice',
}

export const review: Catalogue['review'] = {
  working: 'Le moteur étudie la partie…',
  failed: 'Le moteur n’a pas pu terminer l’analyse.',
  noMoves: 'Cette partie n’a aucun coup à analyser.',
  accuracy: 'Précision',
  pace: 'Coups/min',
  waiting: 'Attente',
  ofPar: 'Du par',
  moves: 'Coups',
  moveOf: (move, moves) => `Coup ${format.number(move)} sur ${format.number(moves)}`,
  move: (move) => `Coup ${format.number(move)}`,
  grades,
  counted: (grade, count) => format.plural(count, { one: grades[grade], other: several[grade] }),
  proved: 'Meilleur',
  nextOfGrade: 'Aller au prochain coup de ce type',
  played: 'Joué',
  showOnBoard: 'Montrer sur la grille',
  swap: (from, to) => `${from} avec ${to}`,
  onto: (from, to) => `${from} vers ${to}`,
  setUp: (first, second) => `${first}, puis ${second}`,
  pick: (cell, size) => `${format.plural(size, { one: '# gemme', other: '# gemmes' })} en ${cell}`,
  makes: (specials) => `Crée ${format.list(specials)}`,
  gameOf: (moves) => `Voir les ${format.number(moves)} coups`,
  midChain: 'En pleine chaîne',
  specials: { line: 'un rayon', bomb: 'une bombe', wild: 'un joker' },
  severalSpecials: { line: 'rayons', bomb: 'bombes', wild: 'jokers' },
  worth: 'Valeur',
  leadsTo: 'Mène à',
  noneBetter: 'Le moteur n’a pas trouvé mieux.',
  noneExists: 'Aucun coup n’est meilleur.',
  wasSetUp: 'Il a préparé l’alignement suivant.',
  beganSetUp:
    'Il a commencé la meilleure préparation trouvée, mais le second échange n’a pas suivi.',
  lost: (count) => format.plural(count, { one: '# point manqué', other: '# points manqués' }),
  misses: 'Pires erreurs',
  noMisses: 'Aucune erreur\u00a0: le moteur n’a pas trouvé de meilleur coup de toute la partie.',
  tryIt: 'Essayer',
  hideAnswers: 'Masquer les solutions',
  playFromHere: 'Jouer d’ici',
  watchFromHere: 'Regarder d’ici',
  clearing: {
    cleared: 'La grille a été vidée.',
    'still-open': 'La grille pouvait encore être vidée.',
    never: 'Le moteur ne voit pas comment vider cette grille.',
  },
  clearingLost: (move) =>
    `Après le coup ${format.number(move)}, le moteur ne voit plus comment vider la grille.`,
  aboutSwaps:
    'Un échange vaut ce que rapporteraient les gemmes visibles, plus un bonus pour les spéciales. La chance du remplissage ne compte jamais.',
  aboutClassic:
    'Un échange vaut ce que rapporteraient les gemmes visibles, plus un bonus pour les spéciales, moins le risque de laisser peu de coups. La chance du remplissage ne compte jamais.',
  aboutPicks: 'Un coup mène au meilleur score final que le moteur trouve ensuite.',
  inSight: (count) => format.plural(count, { one: '# point en vue', other: '# points en vue' }),
  upset: 'De nouvelles gemmes s’en mêlent',
  spends: (specials) => `Dépense ${format.list(specials)}`,
  wasHinted: 'Ce coup a suivi un indice\u00a0: il n’est pas jugé.',
  hintedLeftOut: 'Les coups avec indice ne comptent pas dans la précision.',
  forfeited: (count) => `Arrêter la partie a laissé ${points(count)} sur la grille.`,
  sights: { plain: 'Bien visible', cascade: 'Caché dans une cascade', ahead: 'À prévoir' },
  reasons: {
    pair: (specials) => `Il déclenche ${format.list(specials)} ensemble.`,
    makes: (specials) => `Il crée ${format.list(specials)}.`,
    fires: (specials) => `Il déclenche ${format.list(specials)}.`,
    keeps: (specials) => `Il garde ${format.list(specials)} pour plus tard.`,
    'more-gems': (count, instead) =>
      instead > 0
        ? `Il prend ${format.number(count)} gemmes d’un coup, au lieu de ${format.number(instead)}.`
        : `Il prend ${format.number(count)} gemmes d’un coup.`,
    cascade: (count) => `Il amène ${format.number(count)} vagues d’affilée.`,
    joins: (count) => `Il réunit un groupe de ${format.number(count)}.`,
    'saves-colour': (colour, count, instead) =>
      `Il réserve la couleur ${colour} pour un groupe de ${format.number(count)}, contre ${format.number(instead)} après le coup joué.`,
    'larger-group': (colour, count, instead) =>
      `Il mène à un groupe de ${format.number(count)} de couleur ${colour}, contre ${format.number(instead)} après le coup joué.`,
    strands: (colour) =>
      `Le coup joué isole la dernière gemme de couleur ${colour}\u00a0: la grille ne peut plus être vidée.`,
    'richer-cascade': 'Sa cascade rapporte plus de points.',
    'side-by-side': 'Il laisse deux spéciales côte à côte, prêtes à être échangées.',
    refill: 'Il donne aux nouvelles gemmes plus de chances de s’aligner.',
    'leaves-moves': (count, instead) => {
      const left = format.plural(count, {
        one: 'Il laisse # coup en vue',
        other: 'Il laisse # coups en vue',
      })
      return `${left}, alors que l’échange joué ${instead > 0 ? `en laissait ${format.number(instead)}` : 'n’en laissait aucun'}.`
    },
    'ends-game': 'L’échange joué a mis fin à la partie.',
    'no-match': 'L’échange joué n’a rien aligné.',
    spoils: 'L’échange joué a coûté à la chaîne plus de points qu’il n’en a ajouté.',
    'adds-nothing': 'L’échange joué n’a ajouté aucun point à la chaîne.',
    'pays-later': 'L’échange joué n’a rapporté que plus loin dans la chaîne.',
    blast: (from, to) =>
      `Déplace ${from} vers ${to}\u00a0: l’explosion est centrée là où cette gemme arrive.`,
    special: (from, to) =>
      `Déplace ${from} vers ${to}\u00a0: la nouvelle spéciale apparaît là où cette gemme arrive.`,
    'other-end': 'L’échange joué allait dans l’autre sens.',
    slower: 'Il demande moins de coups.',
    clears: 'Il garde un moyen de vider la grille.',
    'lesser-groups': 'Il tire davantage des petits groupes.',
  },
  habit: 'Une habitude à changer',
  habitCost: (count) => `coût\u00a0: env. ${points(count)}`,
  habitExample: 'Aller au coup où elle a coûté le plus',
  habits: {
    pace: {
      title: 'Joue plus vite',
      how: 'Un alignement correct maintenant vaut mieux qu’un beau plus tard.',
    },
    chains: {
      title: 'Échange pendant la chute',
      how: 'Un alignement fait pendant une chaîne profite de son combo.',
    },
    'make-specials': {
      title: 'Crée plus de spéciales',
      how: 'Cherche quatre, cinq, un L ou un T avant d’en aligner trois.',
    },
    'use-specials': {
      title: 'Choisis ton moment',
      how: 'Déclenche une spéciale quand elle prend beaucoup, pas avant.',
    },
    pairs: { title: 'Associe tes spéciales', how: 'Rapproches-en deux, puis échange-les.' },
    cascades: {
      title: 'Regarde ce qui va tomber',
      how: 'Un alignement en bas déplace plus de gemmes.',
    },
    'larger-matches': {
      title: 'Prends le plus grand alignement',
      how: 'Parcours toute la grille avant d’échanger.',
    },
    'set-ups': {
      title: 'Prépare tes alignements',
      how: 'Un échange qui n’aligne rien peut préparer une spéciale.',
    },
    'wasted-swaps': {
      title: 'Fais compter chaque échange',
      how: 'Chacun doit aligner, ou préparer le suivant.',
    },
    'save-colour': {
      title: 'Réserve une couleur',
      how: 'Laisse la plus fréquente devenir un seul grand groupe.',
    },
    'join-groups': {
      title: 'Réunis les groupes',
      how: 'Prends d’abord ce qui sépare deux groupes d’une couleur.',
    },
    'clear-board': {
      title: 'Prévois la fin',
      how: 'Laisse une voisine à chaque gemme\u00a0: une grille vide vaut 1\u00a0000.',
    },
    goals: {
      title: 'Joue pour les objectifs',
      how: 'Demande-toi ce que chaque échange apporte à l’objectif le plus lointain.',
    },
    'keep-moves': {
      title: 'Garde des coups en réserve',
      how: 'Regarde ce que laisse un échange. Préserve les autres coups, et crées-en.',
    },
    finish: { title: 'Joue jusqu’au bout', how: 'Ce qui reste sur la grille ne rapporte rien.' },
  },
  attempt: {
    title: (move) => `Essaie le coup ${format.number(move)}`,
    prompt: 'Trouve un meilleur coup.',
    clockStopped: 'Le chrono est arrêté.',
    midChain: 'Une chaîne est en cours, et reprend après ton échange.',
    begun: 'Rien d’aligné pour l’instant. Fais l’échange ainsi préparé.',
    checking: 'Le moteur vérifie ce coup…',
    failed: 'Le moteur n’a pas pu vérifier ce coup.',
    right: 'Bien vu\u00a0!',
    best: 'C’est le meilleur coup trouvé par l’analyse.',
    better: 'C’est encore mieux que le coup trouvé par l’analyse.',
    equal: 'C’est aussi bon que le meilleur coup trouvé.',
    asGood: 'C’est à peu près aussi bon que le meilleur coup trouvé.',
    wrong: 'Pas tout à fait',
    same: 'C’est le coup de la partie.',
    reversed: 'Ce sont les bonnes gemmes, mais le sens compte. Essaie depuis l’autre bout.',
    yours: 'Ton essai',
    answer: 'La solution',
    again: 'Réessayer',
    showAnswer: 'Voir la solution',
    next: 'Erreur suivante',
    back: 'Retour à l’analyse',
    misses: (count) => `Ce coup manque ${points(count)}.`,
  },
  earned: (heading, titles) => `${heading}\u00a0: ${format.list(titles)}`,
  andMore: (count) => `${format.number(count)} autres`,
}
