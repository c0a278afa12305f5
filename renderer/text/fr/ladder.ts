import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const ladder: Catalogue['ladder'] = {
  title: 'L’échelle',
  twoPlayers: 'À deux',
  learn: 'Apprendre',
  chooseForDeal: 'Contre qui joues-tu cette grille\u00a0?',
  seen: 'Tu l’as déjà vue, elle ne sera donc pas cotée.',
  playDeal: 'Jouer cette grille',
  notPlayed: 'Pas encore joué',
  beaten: 'Battu.',
  allBeaten: 'Les huit sont battus\u00a0!',
  locked: (name) => `Bats d’abord ${name}`,
  against: (name) => `Contre ${name},`,
  won: (count) => format.plural(count, { one: '# gagné', other: '# gagnés' }),
  drawn: (count) => format.plural(count, { one: '# nul', other: '# nuls' }),
  lost: (count) => format.plural(count, { one: '# perdu', other: '# perdus' }),
  wins: 'Victoires',
  opens: 'Qui commence',
  headStart: 'Avance',
  nobody: 'Personne',
  points: 'Points de départ',
  suggested: (name, count) => `Suggestion\u00a0: ${format.number(count)} pour ${name}`,
  whoIsOther: 'Qui joue contre toi\u00a0?',
  thatIsYou: 'C’est toi. Il faut être deux pour un duel.',
  fitted: 'La cote des robots vient de leurs parties entre eux.',
  chartSummary: (count, first, last) =>
    `De ${first} à ${last} en ${format.plural(count, { one: '# duel', other: '# duels' })}.`,
  waits: 'Un duel t’attend',
  inTheWay: 'Pour jouer cette grille, il faut abandonner.',
  wentOn: 'Ce duel a continué ailleurs.',
  onThisBoard: 'Un duel coté t’attend sur cette grille. Termine-le d’abord.',
}
