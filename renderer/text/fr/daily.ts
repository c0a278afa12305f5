import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const daily: Catalogue['daily'] = {
  rule: 'Pareil pour tous. Ton premier essai compte, sauf pour le niveau.',
  lateRule: 'Tu peux jouer les défis passés, mais ils ne comptent pas pour la série.',
  backToToday: 'Aujourd’hui',
  play: 'Jouer',
  tryAgain: 'Réessayer',
  tryAgainHelp:
    'Les essais suivants sont «\u00a0avec aide\u00a0» et ne changent pas le résultat du jour.',
  notPlayed: 'Pas joué',
  unfinished: 'En cours',
  late: 'Joué en retard',
  laterBest: (score) => `Meilleur autre essai\u00a0: ${format.number(score)}`,
  currentStreak: 'Série en cours',
  longestStreak: 'Meilleure série',
  days: (count) => format.plural(count, { one: '# jour', other: '# jours' }),
  startStreak: 'Joue un défi du jour pour lancer une série.',
  keepStreak: 'Joue un défi du jour pour prolonger ta série.',
  streakSafe: 'Ta série est assurée. Nouveaux défis à minuit.',
  previousMonth: 'Mois précédent',
  nextMonth: 'Mois suivant',
  spoilsTry: 'Le plateau du jour a été vu\u00a0: un autre essai comptera comme assisté.',
  assistQuestion: 'De l’aide pour le défi du jour\u00a0?',
  assistHelp:
    'C’est l’essai qui compte pour ce jour. Avec de l’aide, il est marqué comme assisté et n’établit aucun record.',
  todaysBoard: 'C’est le plateau du jour',
  todaysBoardHelp: 'S’il est vu maintenant, l’essai du jour comptera comme assisté.',
}
