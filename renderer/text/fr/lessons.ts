import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const lessons: Catalogue['lessons'] = {
  title: 'Leçons',
  intro: 'Quelques coups chacune, sur ce qui fait ton score. Rien n’est compté\u00a0: essaie tout.',
  place: (place, count) => `Leçon ${place} sur ${count}`,
  progress: (done, count) => `${done} sur ${count}`,
  done: 'Réussie',
  offer: 'Apprends à marquer',
  offerAfterGame: 'Marque plus avec une courte leçon\u00a0:',
  decline: 'Ne plus proposer les leçons',
  declined: 'Les leçons restent en bas du menu.',
  skip: 'Passer',
  next: 'Leçon suivante',
  again: 'Réessayer',
  fullSpeed: 'À pleine vitesse',
  slowly: 'Au ralenti',
  play: (mode) => `Jouer à ${mode}`,
  passed: 'Bien joué\u00a0!',
  missed: 'Pas tout à fait',
  held: 'Les gemmes t’attendent',
  tooLate:
    'Les gemmes se sont posées, et la chaîne s’est arrêtée. Repère tes coups avant de commencer.',
  ways: {
    pointer: 'Fais glisser une gemme sur sa voisine, ou clique sur les deux.',
    keys: 'Choisis une gemme avec Espace, puis pousse-la avec les flèches.',
    diagonalKeys: (keys) =>
      `Choisis une gemme avec Espace, puis pousse-la en diagonale avec ${keys}.`,
    pad: 'Choisis une gemme avec A, puis pousse-la avec la croix ou le stick.',
  },
  each: {
    diagonal: {
      title: 'Les diagonales',
      steps: ['Aligne trois rubis. Il faut un échange en diagonale.'],
      missed:
        'Deux rubis sont côte à côte. Un troisième touche le bout de leur rangée par un coin.',
      moral:
        'Dans Gem Match, une gemme a huit voisines\u00a0: deux fois plus d’échanges que d’habitude.',
    },
    line: {
      title: 'Le rayon',
      steps: [
        'Aligne quatre saphirs pour créer un rayon.',
        'Aligne maintenant le rayon avec deux autres saphirs.',
      ],
      missed: 'Il faut quatre gemmes pour créer le rayon, puis un alignement qui le contient.',
      moral:
        'Un rayon élimine la rangée ou la colonne de son alignement. Cherche quatre avant trois.',
    },
    bomb: {
      title: 'La bombe',
      steps: [
        'Forme un L de cinq rubis pour obtenir une bombe.',
        'Aligne maintenant la bombe avec deux autres rubis.',
      ],
      missed:
        'Un rubis peut compléter à la fois une rangée et une colonne. Ensuite, aligne la bombe.',
      moral:
        'Une bombe élimine tout autour de son alignement. Elle naît d’un L, d’un T ou d’une croix.',
    },
    wild: {
      title: 'Le joker',
      steps: [
        'Aligne cinq émeraudes pour créer un joker.',
        'Le joker vaut toute couleur. Fais un échange qui le place dans un trio.',
      ],
      missed:
        'Comble le trou entre les deux paires d’émeraudes. Aligne ensuite le joker avec deux gemmes pareilles.',
      moral:
        'Un joker élimine toute la couleur avec laquelle il s’aligne. Choisis la plus nombreuse.',
    },
    pair: {
      title: 'Une paire',
      steps: ['Échange le rayon et la bombe. Aucun alignement n’est nécessaire.'],
      missed: 'Les deux gemmes spéciales du milieu s’échangent, quelle que soit leur couleur.',
      moral:
        'Deux gemmes spéciales explosent ensemble et éliminent bien plus. Gardes-en une jusqu’à ce qu’elle ait une voisine.',
    },
    chain: {
      title: 'Tenir la chaîne',
      steps: [
        'Quatre coups sont prêts. Joues-en un, puis le suivant pendant que les gemmes tombent.',
        'Les gemmes tombent\u00a0: aligne maintenant, pour ×2.',
        'Encore, pour ×3.',
        'Un dernier, pour ×4.',
      ],
      missed: 'Il ne restait aucun coup pour tenir la chaîne. Va d’un côté de la grille à l’autre.',
      moral:
        'N’attends jamais la grille. En partie, tu as une demi-seconde\u00a0: repère le coup suivant à l’avance.',
    },
    colour: {
      title: 'Garder une couleur',
      steps: [
        'Élimine les autres couleurs jusqu’à réunir les douze rubis. Prends-les alors d’un coup.',
      ],
      missed:
        'Les douze ne peuvent plus partir ensemble. Laisse les rubis tant qu’ils ne forment pas un seul groupe.',
      moral:
        'Trois groupes de quatre rapportent 12, un de douze 100. Garde la couleur la plus nombreuse pour la fin.',
    },
    duel: {
      title: 'Voir venir',
      steps: [
        'Dernier échange, et tu as du retard. Les petites gemmes vont tomber. Quel échange marqué gagne\u00a0?',
      ],
      missed:
        'Ces gemmes sont tombées sans s’aligner. Regarde au-dessus de chaque échange\u00a0: où trois gemmes pareilles attendent-elles\u00a0?',
      moral:
        'Les trois rubis sont tombés côte à côte et ont marqué aussi. En duel, tu vois toujours ce qui va tomber.',
      sequels: [
        {
          steps: [
            'Ici, l’adversaire a le dernier échange. Essaie le plus gros coup\u00a0: cinq rubis en L.',
          ],
          missed:
            'Ce coup était plus petit. Un rubis peut compléter à la fois une rangée et une colonne.',
          moral: 'Tu as marqué 50, mais laissé une bombe. L’adversaire l’a fait sauter pour 150.',
        },
        {
          steps: ['La même grille. Trouve un petit coup qui lui laisse peu, et gagne.'],
          missed:
            'Tu lui as laissé un plus gros coup que le tien. Prends trois rubis en séparant les autres.',
          moral:
            'Tu as pris 30 et n’as laissé que 30. Avant d’échanger, regarde ce que tu laisses.',
        },
        {
          steps: [
            'Un tour compte presque toujours deux échanges. La bombe est donc à toi\u00a0: crée-la.',
            'Fais-la sauter avant l’adversaire.',
          ],
          missed:
            'Cela ne suffira pas. Forme le L de cinq rubis, puis aligne la bombe avec deux autres.',
          moral: 'Ton premier échange prépare le second, et le second laisse peu.',
        },
      ],
    },
  },
  trapped: 'Aïe\u00a0!',
  goOn: 'Continuer',
  you: 'Toi',
  otherSide: 'Adversaire',
  marked: (cells) => `Marqué\u00a0: ${cells.join(' avec ')}.`,
  theirSwap: 'À l’adversaire de jouer…',
  reply: (cells) => `L’adversaire échange ${cells.join(' avec ')}.`,
  yours: 'À ta façon',
  untaught: {
    chain: 'En attendant chaque fois',
    colour: 'Le plus gros d’abord',
  },
}

export const rules: Catalogue['rules'] = {
  title: 'Règles',
  of: (mode) => `Règles de ${mode}`,
  swapFreely:
    'Échange une gemme avec l’une de ses huit voisines pour en aligner au moins trois. L’échange tient même sans alignement.',
  swapToMatch:
    'Échange deux gemmes côte à côte pour en aligner au moins trois. Sans alignement, elles reviennent.',
  points: (points, most) =>
    `Chaque gemme rapporte ${points} × le combo, qui monte à chaque vague d’une chaîne, jusqu’à ×${most}.`,
  carry: 'Échange pendant que les gemmes tombent, et ton coup prolonge la chaîne.',
  wait: 'On n’échange que sur une grille immobile\u00a0: chaque chaîne part de ×1.',
  timed: (time) => `La partie s’arrête quand le chrono, parti de ${time}, est écoulé.`,
  limited: (moves) => `La partie s’arrête après ${moves} échanges.`,
  untimed: 'Pas de chrono\u00a0: la partie dure jusqu’à ce que tu l’arrêtes.',
  finale: 'Les gemmes spéciales restantes explosent alors.',
  colours: (first, last) => `Des couleurs s’ajoutent en route, de ${first} à ${last}.`,
  pair: 'Deux gemmes spéciales s’échangent toujours, pour une explosion bien plus grande.',
  noSpecials: 'Cette partie ne crée pas de gemmes spéciales.',
  pick: 'Choisis un groupe d’au moins deux gemmes d’une couleur, côte à côte. Celles du dessus tombent, aucune n’arrive.',
  groupPoints:
    'Un groupe de n rapporte (n\u00a0−\u00a02)². Garde donc une couleur, et prends-la d’un coup.',
  columnsClose: 'Quand une colonne se vide, celles de droite se resserrent.',
  columnsStay: 'Une colonne vide reste un trou qu’aucun groupe ne franchit.',
  lastGroup: (bonus) =>
    `La partie s’arrête quand il ne reste aucun groupe. Une grille vide ajoute ${format.number(bonus)}.`,
  clearable: 'Cette grille peut être vidée.',
  maybeClearable: 'Celle-ci ne peut peut-être pas être vidée.',
}
