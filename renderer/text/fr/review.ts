import type { Grade } from 'gemfall-core/internal/engine'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const grades: Record<Grade, string> = {
  best: 'Excellent',
  good: 'Bon',
  'set-up': 'Préparation',
  weak: 'Faible',
  miss: 'Erreur',
}
const several: Record<Grade, string> = {
  best: 'Excellents',
  good: 'Bons',
  'set-up': 'Préparations',
  weak: 'Faibles',
  miss: 'Erreurs',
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
  setUp: (first, second) => `${first}, puis ${second}`,
  pick: (cell, size) => `${format.plural(size, { one: '# gemme', other: '# gemmes' })} en ${cell}`,
  makes: (specials) => `Crée ${format.list(specials)}`,
  missed: (specials) => `Tu as raté ${format.list(specials)}`,
  better: (move) => `Mieux\u00a0: ${move}`,
  gameOf: (moves) => `Voir les ${format.number(moves)} coups`,
  midChain: 'En pleine chaîne',
  specials: { line: 'un rayon', bomb: 'une bombe', wild: 'un joker' },
  worth: 'Valeur',
  leadsTo: 'Mène à',
  noneBetter: 'Le moteur n’a pas trouvé mieux.',
  noneExists: 'Aucun coup n’est meilleur.',
  wasSetUp: 'Il a préparé l’alignement suivant.',
  lost: (count) => format.plural(count, { one: '# point manqué', other: '# points manqués' }),
  misses: 'Pires erreurs',
  noMisses: 'Aucune erreur\u00a0: le moteur n’a pas trouvé de meilleur coup de toute la partie.',
  tryIt: 'Essayer',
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
  aboutPicks: 'Un coup mène au meilleur score final que le moteur trouve ensuite.',
}
