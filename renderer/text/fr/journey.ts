import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const moveCount = (moves: number): string =>
  format.plural(moves, { one: '# coup', other: '# coups' })

export const journey: Catalogue['journey'] = {
  title: 'Voyage',
  map: 'Carte',
  level: (number) => (number ? `Niveau ${format.number(number)}` : 'Niveau'),
  regions: {
    hole: 'Les Grottes',
    frost: 'Les Champs de glace',
    rock: 'Le Pic des Cendres',
    relic: 'Le Temple perdu',
    cage: 'La Voûte nocturne',
    moss: 'Le Vieux Bois',
  },
  region: 'Région',
  stars: (count, most) =>
    `${format.plural(count, { one: '# étoile', other: '# étoiles' })} sur ${format.number(most)}`,
  locked: 'verrouillé',
  lockedHelp:
    'Trois niveaux à réussir sont ouverts à la fois. Gagnes-en un pour ouvrir le suivant.',
  unfinished: 'en cours',
  play: 'Jouer',
  playLevel: (level) => `Jouer\u00a0: ${level}`,
  continueLevel: (level) => `Continuer\u00a0: ${level}`,
  best: (score) => `Ton record\u00a0: ${format.number(score)}`,
  starScores: (second, third) =>
    `Une victoire donne une étoile, ${format.number(second)} points la deuxième et ${format.number(third)} la troisième.`,
  crown: 'La Couronne',
  crownAhead: (levels) =>
    format.plural(levels, {
      one: '# niveau avant la Couronne',
      other: '# niveaux avant la Couronne',
    }),
  crowned: 'La Couronne est à toi\u00a0!',
  crownedHelp: (stars) =>
    stars === 0
      ? 'Les soixante sont gagnés, avec toutes les étoiles.'
      : `Les soixante sont gagnés. Il reste ${format.plural(stars, { one: '# étoile', other: '# étoiles' })} à décrocher.`,

  names: {
    hole: 'trou',
    frost: 'givre',
    rock: 'roche',
    relic: 'relique',
    cage: 'cage',
    moss: 'mousse',
  },
  teach: {
    hole: 'Les gemmes tombent à travers un trou, et un alignement ne peut pas le franchir.',
    frost: 'Le givre est sous les gemmes. Élimine une gemme dessus pour ôter une couche.',
    rock: 'Une roche ne s’échange pas. Brise-la par un alignement voisin ou une explosion. Cerclée, elle demande deux coups.',
    relic: 'Fais descendre chaque relique au pied de sa colonne en éliminant les gemmes dessous.',
    cage: 'Une gemme en cage ne bouge pas. Aligne-la sur place, ou fais-la exploser, pour ouvrir la cage.',
    moss: 'Ôte la mousse par un alignement voisin ou une explosion. Si un coup n’en ôte pas, elle pousse.',
  },
  fixed: 'Cela ne peut pas bouger.',
  broke: (things) => `Touché\u00a0: ${format.list(things)}.`,
  grew: (cell) => `La mousse a recouvert ${cell}.`,
  ending: (moves) =>
    `Atteins les objectifs en ${moveCount(moves)}. Chaque coup restant devient un rayon et explose.`,

  goals: 'Objectifs',
  goal: {
    collect: (colour) => `Récolte des gemmes (${colour})`,
    make: (special) => `Crée des spéciales (${special})`,
    fire: (special) => `Déclenche des spéciales (${special})`,
    pair: 'Échange deux spéciales',
    score: 'Marque des points',
    combo: 'Atteins un combo',
    clear: 'Vide la grille',
    frost: 'Ôte le givre',
    rock: 'Brise les roches',
    relic: 'Fais descendre les reliques',
    cage: 'Ouvre les cages',
    moss: 'Ôte la mousse',
  },
  toGo: (goal, left) =>
    left > 0 ? `${goal}\u00a0: encore ${format.number(left)}.` : `${goal}\u00a0: fait.`,

  endHelp: 'Le niveau sera alors perdu.',
  deleteHelp: 'Les étoiles qu’aucune autre partie n’a gagnées partent avec elle.',
  met: 'Objectifs atteints\u00a0!',
  won: 'Niveau réussi\u00a0!',
  outOfMoves: 'Plus de coups',
  stuck: 'Aucun coup possible',
  stopped: 'Pas cette fois',
  notWon: 'Non réussi',
  left: 'Ce qui restait à faire',
  reviewHelp: 'L’analyse montre les coups qui t’ont coûté la victoire.',
  spare: (moves) =>
    moves === 0 ? 'Au tout dernier coup\u00a0!' : `Avec ${moveCount(moves)} d’avance.`,
  nextStar: (points) => `Encore ${format.number(points)} pour l’étoile suivante.`,
  notOpen: (number) =>
    `Le niveau ${format.number(number)} ne t’est pas encore ouvert, donc cette partie ne rapporte pas d’étoiles sur la carte.`,
  assisted: 'Avec de l’aide, mais les étoiles sont quand même à toi.',
  newRegion: (region) => `Devant toi\u00a0: ${region}`,
  nextLevel: 'Niveau suivant',
}
