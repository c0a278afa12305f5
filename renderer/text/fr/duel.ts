import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const duel: Catalogue['duel'] = {
  swapsEach: (count) =>
    format.plural(count, { one: '# échange chacun', other: '# échanges chacun' }),
  turn: 'Tour',
  yourTurn: 'À toi',
  turnOf: (name) => `${name} joue`,
  swapOf: (swap, of) => `Échange ${swap} sur ${of}`,
  oneSwap: 'Un échange',
  lastSwap: 'Dernier échange',
  swapsLeft: (count) =>
    format.plural(count, { one: 'Encore # échange', other: 'Encore # échanges' }),
  scoreOf: (name) => `Score de ${name}`,
  winCount: (count) => format.plural(count, { one: '# victoire', other: '# victoires' }),
  headStart: (count) => `Avance ${format.number(count)}`,
  level: 'Égalité',
  youLead: (count) => `Tu mènes de ${format.number(count)}`,
  leads: (name, count) => `${name} mène de ${format.number(count)}`,
  lastTurn: (name) => `${name} a joué`,
  rated: 'Coté',
  unrated: 'Non coté',
  takeBack: 'Reprendre le coup',
  unrateQuestion: 'Continuer sans cote\u00a0?',
  unrateHelp: 'Avec de l’aide, ta cote ne change pas. Gagner débloque quand même le robot suivant.',
  giveUp: 'Abandonner',
  giveUpQuestion: 'Abandonner\u00a0?',
  giveUpHelp: (name) => `Tu perds ce duel, et ${name} gagne.`,
  givingUpIsRated: 'Ça compte pour ta cote.',
  whoGivesUp: 'Qui abandonne\u00a0?',
  whoeverGivesUp: 'Abandonner, c’est perdre ce duel.',
  givesUp: (name) => `${name} abandonne`,
  stuck: (name) => `${name} n’a pas trouvé quoi jouer. Reprends pour réessayer.`,
  practiceOver: 'C’était juste pour t’entraîner.',

  swaps: (name, from, to) => `${name} échange ${from} avec ${to}.`,
  scores: (name, count) => `${name} marque ${format.number(count)}.`,
  says: (name, line) => `${name}\u00a0: «\u00a0${line}\u00a0»`,
  takenBack: 'Coup repris.',

  youWin: 'Tu gagnes\u00a0!',
  wins: (name) => `${name} gagne\u00a0!`,
  drawn: 'Match nul\u00a0!',
  byPoints: (count) => format.plural(count, { one: 'de # point', other: 'de # points' }),
  replayTurningPoint: (story) => `Revoir le tournant. ${story}`,
  rating: 'Cote',
  aHeadStart: 'avance',
  aTakeBack: 'coup repris',
  runningScore: 'Duels gagnés',
  opened: 'Nouveau rival\u00a0!',
  play: (name) => `Défier ${name}`,
  rematch: 'Revanche',

  rules: {
    aim: (each) => `Vous avez ${each} échanges chacun. Le meilleur score gagne.`,
    turns:
      'Un tour compte deux échanges\u00a0: le premier peut préparer le second. Le premier tour et le dernier n’en ont qu’un.',
    sight: (count) =>
      `Chaque colonne montre ses ${count} prochaines gemmes. Elles seules tombent dans une chaîne.`,
    leave: 'Attention\u00a0: ton rival peut prendre tout ce que tu laisses.',
    rated:
      'Jouer contre un robot change ta cote, sauf avec de l’aide. Abandonner, c’est perdre, mais tu peux partir et revenir.',
  },
}
