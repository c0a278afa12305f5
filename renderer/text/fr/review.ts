import type { Grade } from 'gemfall-core/internal/engine'
import type { Catalogue } from '../en/index.ts'
import type { Whose } from '../en/review.ts'
import { format } from './format.ts'
import { moments } from './moments.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# point', other: '# points' })

export const whoseSwap = (name: Whose): string =>
  name ? `L’échange joué par ${name}` : 'Ton échange'
const whoseMove = (name: Whose): string => (name ? `Le coup joué par ${name}` : 'Ton coup')
const theirs = (name: Whose): string => (name ? `celui joué par ${name}` : 'le tien')

const grades: Record<Grade, string> = {
  best: 'Excellent',
  good: 'Bon',
  'set-up': 'Préparation',
  weak: 'Faible',
  miss: 'Raté',
  hinted: 'Avec indice',
}
const several: Record<Grade, string> = {
  best: 'Excellents',
  good: 'Bons',
  'set-up': 'Préparations',
  weak: 'Faibles',
  miss: 'Ratés',
  hinted: 'Avec indice',
}

export const review: Catalogue['review'] = {
  moments,
  yourMove: whoseMove(null),
  working: 'Analyse de la partie…',
  failed: 'L’analyse n’a pas pu aller au bout.',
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
  noneBetter: 'L’ordinateur n’a pas trouvé mieux.',
  noneExists: 'Aucun coup n’est meilleur.',
  wasSetUp: 'Il a préparé l’alignement suivant.',
  beganSetUp:
    'C’était le début de la meilleure préparation trouvée, mais il manque le second échange.',
  lost: (count) => format.plural(count, { one: '# point manqué', other: '# points manqués' }),
  misses: 'Gros ratés',
  noMisses: 'Aucun raté\u00a0! L’ordinateur n’a pas trouvé mieux.',
  tryIt: 'Essayer',
  hideAnswers: 'Masquer les solutions',
  playFromHere: 'Jouer d’ici',
  watchFromHere: 'Regarder d’ici',
  clearing: {
    cleared: 'La grille a été vidée.',
    'still-open': 'La grille pouvait encore être vidée.',
    never: 'L’ordinateur ne voit pas comment vider cette grille.',
  },
  clearingLost: (move) =>
    `Après le coup ${format.number(move)}, l’ordinateur ne voit plus comment vider la grille.`,
  aboutSwaps:
    'La valeur, c’est ce que marque un échange avec les gemmes visibles, plus un bonus pour les spéciales. Les coups de chance ne comptent pas.',
  aboutClassic:
    'La valeur, c’est ce que marque un échange avec les gemmes visibles, plus un bonus pour les spéciales, moins le risque de rester sans coup. Les coups de chance ne comptent pas.',
  aboutPicks:
    '«\u00a0Mène à\u00a0» est le meilleur score final que l’ordinateur trouve après un coup.',
  inSight: (count) => format.plural(count, { one: '# point en vue', other: '# points en vue' }),
  upset: 'De nouvelles gemmes s’en mêlent',
  spends: (specials) => `Utilise ${format.list(specials)}`,
  wasHinted: 'Ce coup suit un indice\u00a0: il n’est pas noté.',
  hintedLeftOut: 'Les coups avec indice ne comptent pas dans la précision.',
  forfeited: (count) => `L’arrêt de la partie a laissé ${points(count)} sur la grille.`,
  sights: { plain: 'Bien visible', cascade: 'Caché dans une chaîne', ahead: 'À prévoir' },
  reasons: (by) => ({
    pair: (specials) => `Il déclenche ${format.list(specials)} ensemble.`,
    makes: (specials) => `Il crée ${format.list(specials)}.`,
    fires: (specials) => `Il déclenche ${format.list(specials)}.`,
    keeps: (specials) => `Il garde ${format.list(specials)} pour plus tard.`,
    'more-gems': (count, instead) =>
      instead > 0
        ? `Il prend ${format.number(count)} gemmes d’un coup, au lieu de ${format.number(instead)}.`
        : `Il prend ${format.number(count)} gemmes d’un coup.`,
    cascade: (count) => `Il fait une chaîne de ${format.number(count)}.`,
    joins: (count) => `Il réunit un groupe de ${format.number(count)}.`,
    'saves-colour': (colour, count, instead) =>
      `Il réserve la couleur ${colour} pour un groupe de ${format.number(count)}, contre ${format.number(instead)} avec ${theirs(by)}.`,
    'larger-group': (colour, count, instead) =>
      `Il mène à un groupe de ${format.number(count)} de couleur ${colour}, contre ${format.number(instead)} avec ${theirs(by)}.`,
    strands: (colour) =>
      `${whoseMove(by)} isole la dernière gemme de couleur ${colour}\u00a0: la grille ne peut plus être vidée.`,
    'richer-cascade': 'Sa chaîne rapporte plus.',
    'side-by-side': 'Il laisse deux spéciales côte à côte, prêtes à être échangées.',
    refill: 'Il donne aux nouvelles gemmes plus de chances de s’aligner.',
    'leaves-moves': (count, instead) => {
      const left = format.plural(count, {
        one: 'Il laisse # coup en vue',
        other: 'Il laisse # coups en vue',
      })
      return `${left}, alors que ${theirs(by)} ${instead > 0 ? `en laissait ${format.number(instead)}` : 'n’en laissait aucun'}.`
    },
    'ends-game': `${whoseSwap(by)} a mis fin à la partie.`,
    'no-match': `${whoseSwap(by)} n’a rien aligné.`,
    spoils: `${whoseSwap(by)} a coûté à la chaîne plus de points qu’il n’en a ajouté.`,
    'adds-nothing': `${whoseSwap(by)} n’a ajouté aucun point à la chaîne.`,
    'pays-later': `${whoseSwap(by)} n’a rapporté que plus loin dans la chaîne.`,
    blast: (from, to) =>
      `Déplace ${from} vers ${to}\u00a0: l’explosion est centrée là où cette gemme arrive.`,
    special: (from, to) =>
      `Déplace ${from} vers ${to}\u00a0: la nouvelle spéciale apparaît là où cette gemme arrive.`,
    'other-end': `${whoseSwap(by)} allait dans l’autre sens.`,
    slower: 'Il demande moins de coups.',
    clears: 'Il garde un moyen de vider la grille.',
    'lesser-groups': 'Il profite mieux des petits groupes.',
  }),
  habit: 'Un conseil pour après',
  habitCost: (count) => `coût\u00a0: env. ${points(count)}`,
  habitExample: 'Voir le coup qui a coûté le plus',
  advice: (title, how) => `${title}\u00a0: ${how.charAt(0).toLowerCase()}${how.slice(1)}`,
  forGoal: (goal) => `Cherche d’abord les échanges qui aident l’objectif «\u00a0${goal}\u00a0».`,
  noHabit: {
    flawless: { title: 'Continue comme ça', how: 'L’ordinateur n’a pas trouvé mieux.' },
    hinted: { title: 'Fais-toi confiance', how: 'Essaie quelques coups sans indice.' },
  },
  habits: {
    pace: {
      title: 'Joue plus vite',
      how: 'Mieux vaut un bon coup tout de suite qu’un super plus tard.',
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
      how: 'Cherche, juste au-dessus, les gemmes qui tomberont alignées.',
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
      title: 'Ne gaspille aucun échange',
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
      how: 'Laisse une voisine à chaque gemme, car une grille vide vaut 1\u00a0000.',
    },
    goals: {
      title: 'Joue pour les objectifs',
      how: 'Aide d’abord l’objectif où il reste le plus à faire.',
    },
    'keep-moves': {
      title: 'Garde des coups en réserve',
      how: 'Choisis des échanges qui gardent tes autres coups, ou qui en créent.',
    },
    'use-moves': {
      title: 'Joue tous tes coups',
      how: 'Un niveau peut basculer au tout dernier échange.',
    },
    finish: { title: 'Joue jusqu’au bout', how: 'Ce qui reste sur la grille ne rapporte rien.' },
  },
  attempt: {
    title: (move) => `Essaie le coup ${format.number(move)}`,
    prompt: 'Trouve un meilleur coup.',
    clockStopped: 'Le chrono est arrêté.',
    midChain: 'Une chaîne est en cours, et reprend après ton échange.',
    begun: 'Rien d’aligné. Fais maintenant l’échange que tu as préparé.',
    checking: 'Voyons ce coup…',
    failed: 'Impossible de vérifier ce coup.',
    right: 'Bien vu\u00a0!',
    best: 'C’est le meilleur coup trouvé par l’analyse.',
    better: 'C’est encore mieux que le coup de l’analyse\u00a0!',
    equal: 'C’est aussi bon que le meilleur coup trouvé.',
    asGood: 'C’est à peu près aussi bon que le meilleur coup trouvé.',
    wrong: 'Pas tout à fait',
    same: 'C’est le coup de la partie.',
    reversed: 'Ce sont les bonnes gemmes, mais le sens compte. Essaie dans l’autre sens.',
    yours: 'Ton essai',
    answer: 'La solution',
    again: 'Réessayer',
    showAnswer: 'Voir la solution',
    next: 'Raté suivant',
    back: 'Retour à l’analyse',
    misses: (count) => `Ce coup laisse filer ${points(count)}.`,
  },
  earned: (heading, titles) => `${heading}\u00a0: ${format.list(titles)}`,
  andMore: (count) => `${format.number(count)} autres`,
}
