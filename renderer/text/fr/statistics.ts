import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const games = (count: number): string =>
  format.plural(count, { one: '# partie', other: '# parties' })

export const statistics: Catalogue['statistics'] = {
  player: 'Joueur',
  everyone: 'Tout le monde',
  empty: 'Rien pour l’instant. Joue à ce jeu pour voir où tu en es.',
  games: 'Parties',
  gameCount: games,
  assistedCount: (count) => `${format.number(count)} avec aide`,
  average: 'Moyenne',
  recentAverage: (count, average) =>
    `${format.number(count)} dernières\u00a0: ${format.number(average)}`,
  specialsMade: 'Spéciales',
  boardsCleared: 'Grilles vidées',
  shareOfPar: (percent) => `${format.percent(percent)} du par en moyenne`,
  scoreChart: 'Évolution du score',
  accuracyChart: 'Évolution de la précision',
  trend: 'Tendance',
  chartSummary: (count, low, high, from, to) =>
    `${games(count)}, entre ${low} et ${high}. La tendance va de ${from} à ${to}.`,
  noAccuracy: 'La précision s’affiche ici dès qu’une partie est analysée.',
  analysing: (left) => `Analyse de ${games(left)}…`,
  achievements: 'Succès',
  achievementsHelp:
    'Tu les gagnes en fin de partie. Avec aide, seulement ceux du défi du jour, du voyage et certains du duel. Les grilles et niveaux importés n’en donnent pas.',
  earnedCount: (earned, total) => `${format.number(earned)} sur ${format.number(total)}`,
  locked: 'Verrouillé',
  earnedOn: (date) => `Le ${date}`,
  newAchievements: (count) =>
    format.plural(count, { one: 'Nouveau succès', other: 'Nouveaux succès' }),
}

export const achievements: Catalogue['achievements'] = {
  line: { title: 'Quatre à la suite', how: 'Aligne quatre gemmes pour créer un rayon.' },
  bomb: {
    title: 'Pierre angulaire',
    how: 'Forme un L ou un T pour créer une bombe.',
  },
  wild: { title: 'Cinq sur cinq', how: 'Aligne cinq gemmes pour créer un joker.' },
  'line+line': {
    title: 'Carrefour',
    how: 'Échange deux rayons pour éliminer une rangée et une colonne.',
  },
  'line+bomb': {
    title: 'À grands traits',
    how: 'Échange un rayon et une bombe pour éliminer trois rangées et trois colonnes.',
  },
  'line+wild': {
    title: 'Son et lumière',
    how: 'Échange un rayon et un joker\u00a0: chaque gemme de sa couleur part en rayon.',
  },
  'bomb+bomb': { title: 'Cratère', how: 'Échange deux bombes pour éliminer un carré de 5×5.' },
  'bomb+wild': {
    title: 'Feu d’artifice',
    how: 'Échange une bombe et un joker\u00a0: chaque gemme de sa couleur explose.',
  },
  'wild+wild': { title: 'Supernova', how: 'Échange deux jokers pour vider toute la grille.' },
  chain5: {
    title: 'Réaction en chaîne',
    how: 'Atteins un combo ×5. Aligner en bas fait tomber plus de gemmes.',
  },
  chain10: {
    title: 'Avalanche',
    how: 'Atteins un combo ×10. Joue pendant que les gemmes tombent, et la chaîne continue.',
  },
  wave: {
    title: 'Raz-de-marée',
    how: 'Élimine 30 gemmes d’un coup. Une explosion déclenche les spéciales qu’elle touche.',
  },
  group20: {
    title: 'Belle récolte',
    how: 'Élimine un groupe de 20 dans Collapse. Ça fait 324 points\u00a0!',
  },
  group40: {
    title: 'Le bon filon',
    how: 'Élimine un groupe de 40 dans Collapse. Garde une couleur et dégage le reste.',
  },
  emptyBoard: {
    title: 'Table rase',
    how: `Vide une grille Collapse d’au moins 64 gemmes, pour ${format.number(1000)} points de plus.`,
  },
  par: {
    title: 'D’égal à égal',
    how: 'Atteins le par, le score de l’ordinateur, sur une grille Collapse d’au moins 64 gemmes.',
  },
  stage5: { title: 'Second souffle', how: 'Atteins le palier 5 en Classique.' },
  stage10: { title: 'Longue haleine', how: 'Atteins le palier 10 en Classique.' },
  stage15: { title: 'Increvable', how: 'Atteins le palier 15 en Classique.' },
  accuracy75: {
    title: 'Œil de lynx',
    how: 'Atteins 75\u00a0% de précision dans une partie d’au moins 20 coups. L’analyse montre ce qui t’a échappé.',
  },
  accuracy90: {
    title: 'Travail d’orfèvre',
    how: 'Atteins 90\u00a0% de précision dans une partie d’au moins 20 coups.',
  },
  daily: { title: 'Gemme du jour', how: 'Joue un défi, puzzle ou niveau du jour le jour même.' },
  streak3: {
    title: 'Coup du chapeau',
    how: 'Joue un défi, puzzle ou niveau du jour trois jours de suite.',
  },
  streak7: {
    title: 'Sept sur sept',
    how: 'Joue un défi, puzzle ou niveau du jour sept jours de suite.',
  },
  bronze: { title: 'Sur le podium', how: 'Gagne une médaille de bronze ou mieux, sans aide.' },
  silver: { title: 'Vif-argent', how: 'Gagne une médaille d’argent ou mieux, sans aide.' },
  gold: { title: 'Étalon-or', how: 'Gagne une médaille d’or ou mieux, sans aide.' },
  diamond: { title: 'Sans défaut', how: 'Gagne une médaille de diamant, sans aide.' },
  puzzle: { title: 'Eurêka', how: 'Résous un puzzle coté du premier coup.' },
  puzzles100: { title: 'La centaine', how: 'Résous 100 puzzles cotés du premier coup.' },
  puzzleRun: {
    title: 'Idées claires',
    how: 'Résous dix puzzles cotés de suite du premier coup.',
  },
  rating1500: {
    title: 'Grand penseur',
    how: 'Atteins une cote de 1\u00a0500 aux puzzles, sans point d’interrogation.',
  },
  rush10: { title: 'Esprit vif', how: 'Résous dix puzzles en un sprint.' },
  miss: { title: 'Leçon retenue', how: 'Résous un de tes ratés du premier coup.' },
  level: { title: 'Premiers pas', how: 'Gagne un niveau du voyage.' },
  threeStars: { title: 'Étoile montante', how: 'Gagne trois étoiles dans un niveau du voyage.' },
  region: { title: 'Au long cours', how: 'Gagne les dix niveaux d’une région.' },
  crown: { title: 'Couronnement', how: 'Gagne les soixante niveaux.' },
  everyStar: { title: 'Constellation', how: 'Gagne toutes les étoiles du voyage.' },
  duelWin: { title: 'Première victoire', how: 'Gagne un duel.' },
  duelPerson: {
    title: 'En bonne compagnie',
    how: 'Joue un duel jusqu’au bout avec une autre personne.',
  },
  duelClose: { title: 'D’un cheveu', how: 'Gagne un duel de 50 points ou moins, sans aide.' },
  duelComeback: { title: 'Remontée', how: 'Gagne un duel après 500 points de retard, sans aide.' },
  duelHalf: { title: 'À mi-hauteur', how: 'Bats Cascade, le quatrième robot de l’échelle.' },
  duelTop: { title: 'Dompteur de dragon', how: 'Bats Obsidian, le meilleur robot, sans aide.' },
}
