import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const moveCount = (moves: number): string =>
  format.plural(moves, { one: '# coup', other: '# coups' })

const GEMS = ['rubis', 'saphirs', 'émeraudes', 'topazes', 'améthystes', 'ambres', 'perles']
const SPECIALS = { line: 'rayons', bomb: 'bombes', wild: 'jokers' }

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
  lockedHelp: 'Tu peux avoir trois niveaux en cours. Gagnes-en un pour débloquer le suivant.',
  unfinished: 'en cours',
  play: 'Jouer',
  playLevel: (level) => `Jouer\u00a0: ${level}`,
  continueLevel: (level) => `Continuer\u00a0: ${level}`,
  best: (score) => `Ton record\u00a0: ${format.number(score)}`,
  starScores: (second, third) =>
    `Une victoire donne une étoile, ${format.number(second)} points la deuxième et ${format.number(third)} la troisième.`,
  starSpares: (second, third) =>
    `Gagne pour avoir une étoile. Avec ${moveCount(second)} d’avance, tu en as deux, et avec ${format.number(third)}, trois.`,
  toSpare: (moves) => `${format.number(moves)} d’avance`,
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
    hole: 'Les gemmes tombent à travers les trous. Tu ne peux pas aligner par-dessus.',
    frost: 'Le givre est sous les gemmes. Élimine une gemme dessus, et une couche fond.',
    rock: 'Une roche ne s’échange pas. Aligne à côté ou fais-la exploser pour la briser. Si elle est rayée, il faut deux fois.',
    relic: 'Élimine les gemmes sous chaque relique pour l’amener tout en bas.',
    cage: 'Une gemme en cage ne bouge pas. Aligne-la sur place, ou fais-la exploser, pour ouvrir la cage.',
    moss: 'Aligne à côté de la mousse, ou fais-la exploser. Si ton coup n’en enlève pas, elle pousse\u00a0!',
  },
  fixed: 'Ça ne bouge pas.',
  broke: (things) => `Touché\u00a0: ${format.list(things)}.`,
  grew: (cell) => `La mousse a recouvert ${cell}.`,
  ending: (moves) =>
    `Atteins les objectifs en ${moveCount(moves)}. Chaque coup restant devient un rayon et explose.`,

  goals: 'Objectifs',
  goal: {
    collect: (colour) => `Récolte des ${GEMS[colour - 1]}`,
    make: (special) => `Crée des ${SPECIALS[special]}`,
    fire: (special) => `Déclenche des ${SPECIALS[special]}`,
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

  endHelp: 'Tu ne gagneras pas ce niveau.',
  deleteHelp: 'Tu perds les étoiles que seule cette partie a gagnées.',
  met: 'Objectifs atteints\u00a0!',
  won: 'Niveau réussi\u00a0!',
  outOfMoves: 'Plus de coups',
  stuck: 'Rien à échanger',
  stopped: 'Pas cette fois',
  notWon: 'Pas gagné',
  left: 'Ce qui restait à faire',
  spare: (moves) =>
    moves === 0 ? 'Au tout dernier coup\u00a0!' : `Avec ${moveCount(moves)} d’avance.`,
  nextStar: (points) => `Encore ${format.number(points)} pour l’étoile suivante.`,
  sooner: (moves) => `Gagne ${moveCount(moves)} plus tôt pour l’étoile suivante.`,
  notOpen: (number) =>
    `Tu n’as pas encore débloqué le niveau ${format.number(number)}\u00a0: cette partie ne donne pas d’étoiles sur la carte.`,
  assisted: 'Avec de l’aide, mais les étoiles sont quand même à toi.',
  newRegion: (region) => `Devant toi\u00a0: ${region}`,
  nextLevel: 'Niveau suivant',
}
