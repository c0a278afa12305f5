import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const lessons: Catalogue['lessons'] = {
  title: 'Leçons',
  intro: 'Apprends à marquer gros, en quelques coups. Ici, tu t’entraînes\u00a0: essaie tout.',
  place: (place, count) => `Leçon ${place} sur ${count}`,
  progress: (done, count) => `${done} sur ${count}`,
  done: 'Réussie',
  decline: 'Ne plus proposer les leçons',
  declined: 'Les leçons t’attendent ici, quand tu veux.',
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
    keys: 'Choisis une gemme avec Entrée, puis pousse-la avec les flèches.',
    diagonalKeys: (keys) =>
      `Choisis une gemme avec Entrée, puis pousse-la en diagonale avec ${keys}.`,
    pad: 'Choisis une gemme avec A, puis pousse-la avec la croix ou le stick.',
  },
  taste: {
    title: 'Tes premiers coups',
    steps: [
      'Suis la main\u00a0: aligne trois gemmes pareilles.',
      'Joli\u00a0! Quatre à la suite créent une gemme spéciale.',
      'Un rayon\u00a0! Aligne-le, et regarde…',
    ],
    forgiven: 'Ça marche aussi\u00a0! Mais suis la main pour en aligner quatre.',
    cheer: 'Bravo\u00a0!',
    moral:
      'Un seul échange, et tout s’enchaîne\u00a0: c’est une chaîne. À toi les premières étoiles.',
    onward: 'Au niveau 1',
  },
  each: {
    diagonal: {
      title: 'Les diagonales',
      steps: ['Aligne trois rubis. Il faut un échange en diagonale.'],
      missed: 'Trouve les deux rubis côte à côte. Amènes-en un troisième en diagonale.',
      moral:
        'Dans Gem Match, tu peux aussi échanger en diagonale. Ça fait deux fois plus de choix\u00a0!',
    },
    line: {
      title: 'Le rayon',
      steps: [
        'Aligne quatre saphirs pour créer un rayon.',
        'Aligne maintenant le rayon avec deux autres saphirs.',
      ],
      missed: 'Aligne d’abord quatre gemmes pour créer le rayon. Ensuite, aligne-le à son tour.',
      moral:
        'Aligné en largeur, un rayon vide sa rangée\u00a0; en hauteur, sa colonne. Vise d’abord quatre gemmes\u00a0!',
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
        'Une bombe élimine tout autour de son alignement. Fais un L, un T ou une croix pour en avoir une.',
    },
    wild: {
      title: 'Le joker',
      steps: [
        'Aligne cinq émeraudes pour créer un joker.',
        'Le joker remplace toutes les couleurs. Aligne-le avec deux gemmes pareilles.',
      ],
      missed:
        'Comble le trou entre les deux paires d’émeraudes. Aligne ensuite le joker avec deux gemmes pareilles.',
      moral:
        'Un joker élimine toute la couleur avec laquelle tu l’alignes. Choisis celle que tu vois le plus\u00a0!',
    },
    pair: {
      title: 'Une paire',
      steps: ['Échange le rayon et la bombe. Pas besoin de les aligner.'],
      missed: 'Les deux gemmes spéciales du milieu s’échangent, quelle que soit leur couleur.',
      moral:
        'Deux spéciales explosent ensemble, et bien plus fort. Gardes-en une jusqu’à ce qu’une autre soit à côté.',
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
        'N’attends pas que les gemmes se posent\u00a0! En partie, tu as environ une demi-seconde\u00a0: repère vite la suite.',
    },
    colour: {
      title: 'Garder une couleur',
      steps: [
        'Élimine les autres couleurs jusqu’à réunir les douze rubis. Prends-les alors d’un coup.',
      ],
      missed:
        'Les douze ne peuvent plus partir ensemble. Laisse les rubis tant qu’ils ne forment pas un seul groupe.',
      moral:
        'Trois groupes de quatre valent 12, mais un de douze vaut 100\u00a0! Garde la couleur la plus fréquente pour la fin.',
    },
    duel: {
      title: 'Voir venir',
      steps: [
        'Dernier échange, et tu as du retard. Les petites gemmes vont tomber. Quel échange marqué gagne\u00a0?',
      ],
      missed:
        'Ces gemmes sont tombées sans s’aligner. Cherche trois gemmes pareilles au-dessus de chaque échange.',
      moral:
        'Les trois rubis sont tombés côte à côte et ont marqué aussi. En duel, tu vois toujours ce qui va tomber.',
      sequels: [
        {
          steps: [
            'Ici, ton rival a le dernier échange. Essaie le plus gros coup\u00a0: cinq rubis en L.',
          ],
          missed:
            'Ce coup était plus petit. Un rubis peut compléter à la fois une rangée et une colonne.',
          moral: 'Tu as marqué 50, mais laissé une bombe. Ton rival l’a fait sauter pour 150.',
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
            'Fais-la sauter avant ton rival.',
          ],
          missed:
            'Cela ne suffira pas. Forme le L de cinq rubis, puis aligne la bombe avec deux autres.',
          moral: 'Prépare ton second échange avec le premier. Puis laisse-lui peu.',
        },
      ],
    },
  },
  trapped: 'Aïe\u00a0!',
  goOn: 'Continuer',
  you: 'Toi',
  otherSide: 'Rival',
  marked: (cells) => `Marqué\u00a0: ${cells.join(' avec ')}.`,
  theirSwap: 'À ton rival de jouer…',
  reply: (cells) => `Ton rival échange ${cells.join(' avec ')}.`,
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
    'Échange une gemme avec l’une de ses huit voisines pour en aligner au moins trois. Elle y reste même sans alignement.',
  swapToMatch:
    'Échange deux gemmes côte à côte pour en aligner au moins trois. Sans alignement, elles reviennent.',
  points: (points, most) =>
    `Chaque gemme vaut ${points} × le combo. Il monte quand les gemmes s’alignent en tombant, jusqu’à ×${most}.`,
  carry: 'Aligne pendant que les gemmes tombent pour prolonger la chaîne.',
  wait: 'Tu échanges quand tout est posé\u00a0: chaque chaîne part de ×1.',
  timed: (time) => `Tu as ${time} au chrono.`,
  limited: (moves) => `La partie s’arrête après ${moves} échanges.`,
  untimed: 'Pas de chrono\u00a0: la partie dure jusqu’à ce que tu l’arrêtes.',
  finale: 'À la fin, les spéciales qui restent explosent.',
  colours: (first, last) => `Des couleurs s’ajoutent en route, de ${first} à ${last}.`,
  pair: 'Deux gemmes spéciales s’échangent toujours, pour une explosion bien plus grande.',
  noSpecials: 'Cette partie ne crée pas de gemmes spéciales.',
  pick: 'Choisis un groupe d’au moins deux gemmes d’une couleur, côte à côte. Celles du dessus tombent, aucune n’arrive.',
  groupPoints:
    'Garde une couleur\u00a0: 3 gemmes valent 1, mais 10 valent 64\u00a0! Soit (gemmes\u00a0−\u00a02)².',
  columnsClose: 'Quand une colonne se vide, celles de droite se resserrent.',
  columnsStay: 'Une colonne vide reste un trou qu’aucun groupe ne franchit.',
  lastGroup: (bonus) =>
    `La partie s’arrête quand il ne reste aucun groupe. Une grille vide ajoute ${format.number(bonus)}.`,
  clearable: 'Cette grille peut être vidée.',
  maybeClearable: 'Pas sûr qu’on puisse vider celle-ci.',
}
