import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const swaps = (count: number): string => format.plural(count, { one: 'un coup', other: '# coups' })
const gems = (count: number): string => format.plural(count, { one: '# gemme', other: '# gemmes' })
const SPECIAL = { line: 'un rayon', bomb: 'une bombe', wild: 'un joker' }

export const puzzles: Catalogue['puzzles'] = {
  title: 'Problèmes',
  puzzle: 'Problème',
  yourRating: 'Ta cote',
  ratingOf: (rating) => `Cote ${rating}`,
  invitation: 'Ni chrono ni hasard',
  estimates:
    'La cote d’un problème est une estimation\u00a0: elle vient de l’analyse de tous les coups, pas de parties humaines.',
  estimated: 'Estimation',
  provisional: 'Le point d’interrogation disparaît quand ta cote se stabilise.',
  solvedCount: (solved, tried) =>
    `${format.number(solved)} sur ${format.number(tried)} du premier coup`,
  overTime: 'Évolution de la cote',
  chartSummary: (tries, first, last) =>
    `De ${first} à ${last} en ${format.plural(tries, { one: '# problème', other: '# problèmes' })}.`,
  noChart: 'Résous un problème pour commencer ta courbe.',
  play: 'Résoudre',
  difficulty: 'Difficulté',
  difficulties: { easier: 'Facile', normal: 'Normal', harder: 'Difficile' },
  allSeen: 'Tu as tenté tous les problèmes de ce genre.',

  goals: {
    clear: 'Vide la grille',
    make: (special, moves) => `Crée ${SPECIAL[special]} en ${swaps(moves)}`,
    pair: (moves) => `Déclenche une paire en ${swaps(moves)}`,
    chain: (waves, moves) => `Fais une chaîne de ${format.number(waves)} en ${swaps(moves)}`,
  },
  manners: {
    match: 'chaque échange doit aligner',
    free: 'en diagonale aussi, aligné ou non',
    collapse: 'choisis des groupes de deux ou plus',
  },
  advice: {
    clear: 'Ni nouvelles gemmes, ni gemmes spéciales. Un échange demande deux gemmes.',
    endgame: 'Les gemmes tombent et les colonnes vides se referment. Aucune gemme n’arrive.',
    line: 'Quatre en ligne créent un rayon. Aucune gemme n’arrive.',
    bomb: 'Deux lignes croisées en L, T ou + créent une bombe. Aucune gemme n’arrive.',
    wild: 'Cinq en ligne créent un joker. Aucune gemme n’arrive.',
    pair: 'Échange deux gemmes spéciales entre elles. Aucune gemme n’arrive.',
    chain: 'Un seul échange doit lancer toutes les vagues, à la suite. Aucune gemme n’arrive.',
  },
  stages: {
    asking: 'À toi',
    right: 'Bien vu\u00a0!',
    goOn: 'Continue.',
    wrong: 'Pas celui-là',
    takenBack: 'Le coup est repris.',
    solved: 'Résolu\u00a0!',
    firstTry: 'Du premier coup.',
    withHelp: 'Pas du premier coup, mais tu y es.',
    shown: 'Voilà la solution',
    broken: 'Le moteur n’a pas pu analyser ce problème.',
  },
  reasons: {
    atBest: 'De là, même le meilleur jeu échoue.',
    stranded: (colour, count) =>
      count === 1
        ? `Une gemme (${colour}) reste seule de sa couleur.`
        : `Deux gemmes (${colour}) restent seules\u00a0: il en faut trois.`,
    stuck: (count) => `Il reste ${gems(count)}, et aucun coup.`,
    noWay: (left) => `De là, l’objectif est hors d’atteinte en ${swaps(left)}.`,
    notMade: {
      line: 'C’était le dernier coup, et il n’a pas créé de rayon.',
      bomb: 'C’était le dernier coup, et il n’a pas créé de bombe.',
      wild: 'C’était le dernier coup, et il n’a pas créé de joker.',
    },
    shortChain: (waves, needed) =>
      `La chaîne s’est arrêtée à ${format.number(waves)}, et doit atteindre ${format.number(needed)}.`,
    notMet: 'C’était le dernier coup, et il a manqué l’objectif.',
  },
  hints: {
    gem: (cell) => `Déplace la gemme en ${cell}.`,
    colour: (colour) => `Choisis un groupe de cette couleur\u00a0: ${colour}.`,
    swap: (from, to) => `Échange ${from} avec ${to}.`,
    onto: (from, to) => `Déplace ${from} vers ${to}.`,
    pick: (cell) => `Choisis le groupe en ${cell}.`,
  },
  showMove: 'Voir le coup',
  solution: 'Solution',
  next: 'Suivant',
  again: 'Réessayer',
  atStake: 'Seul le premier essai compte. Une erreur, un indice ou la solution vaut un échec.',
  unrated: 'Celui-ci ne change pas ta cote.',
  ratingNow: (rating, change) => `Ta cote est de ${rating} (${format.signed(change)}).`,
  shareTitle: 'Partager ce problème',
  shareHelp: 'Ce code se saisit dans Ouvrir, au menu.',

  daily: 'Problème du jour',
  dailyHelp: 'Le même pour tous. Il prolonge ta série.',
  states: { passed: 'Résolu du premier coup', solved: 'Résolu', shown: 'Solution vue' },
  solve: 'Le résoudre',
  look: 'Revoir',

  rush: {
    title: 'Sprint',
    help: 'Trois minutes de problèmes toujours plus durs. Trois erreurs, et c’est fini.',
    start: 'Lancer un sprint',
    solved: 'Résolus',
    mistakes: (made, most) => `Erreurs\u00a0: ${format.number(made)} sur ${format.number(most)}`,
    end: 'Finir le sprint',
    hidden: 'La grille est cachée tant que le chrono est arrêté.',
    out: 'Trois erreurs',
    ended: 'Sprint terminé',
    result: (solved) =>
      format.plural(solved, { one: '# problème résolu', other: '# problèmes résolus' }),
    record: 'Ton meilleur sprint\u00a0!',
    lookBack: 'Choisis-en un pour le refaire sans chrono.',
    kept: 'Ton dernier sprint reste sous Meilleurs sprints.',
    entry: (place, solved) =>
      `Problème ${format.number(place)}\u00a0: ${solved ? 'résolu' : 'manqué'}`,
    again: 'Nouveau sprint',
    table: 'Meilleurs sprints',
    date: 'Date',
  },

  misses: {
    title: 'Mes ratés',
    help: 'Les ratés nets de tes parties reviennent en problèmes, jusqu’à être résolus du premier coup.',
    none: 'Aucun pour l’instant. Ils sont cherchés dans tes parties, mais toutes n’en ont pas.',
    due: (count) => `${format.number(count)} en attente`,
    play: 'Revoir mes ratés',
    returns: (date) => `Revient le ${date}`,
    ready: 'En attente',
    mastered: 'Acquis',
    from: (mode, date, move) => `${mode}, ${date}, coup ${format.number(move)}`,
    seeGame: 'Voir la partie',
    dismiss: 'Écarter ce raté',
    dismissed: 'Raté écarté.',
  },

  themesTitle: 'Travailler un thème',
  strongest: 'Points forts',
  weakest: 'Points faibles',
  noStrengths: 'Après quelques problèmes, tes thèmes forts et faibles s’affichent ici.',
  untried: 'Pas encore tenté',
  themes: {
    cascade: { name: 'Cascade', line: 'Les gemmes qui tombent s’alignent pour toi.' },
    double: { name: 'Coup double', line: 'Un échange aligne deux couleurs à la fois.' },
    quiet: { name: 'Coup calme', line: 'Le premier coup enlève peu, ou rien.' },
    apart: { name: 'Séparer un duo', line: 'Laisse deux voisines, car chacune servira ailleurs.' },
    join: {
      name: 'Réunir une couleur',
      line: 'Rassemble une couleur éparse et prends-la entière.',
    },
    column: { name: 'Fermer une colonne', line: 'Vide une colonne pour réunir ses voisines.' },
    diagonal: { name: 'Diagonale', line: 'L’échange décisif passe par un coin.' },
    line: { name: 'Rayon', line: 'Aligne quatre gemmes.' },
    bomb: { name: 'Bombe', line: 'Croise deux lignes en L, T ou +.' },
    wild: { name: 'Joker', line: 'Aligne cinq gemmes.' },
    pair: { name: 'Deux spéciales', line: 'Rapproche deux gemmes spéciales et échange-les.' },
    chain: { name: 'Chaîne', line: 'Lance vague après vague d’un seul échange.' },
    order: { name: 'Ordre des coups', line: 'Les bons coups ne marchent que dans le bon ordre.' },
  },
}
