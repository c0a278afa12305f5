import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const daily: Catalogue['daily'] = {
  rule: 'Pareil pour tous. Ton premier essai compte (au niveau, le meilleur).',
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
  spoilsTry: 'Tu as vu cette grille\u00a0: ton prochain essai sera «\u00a0avec aide\u00a0».',
  assistQuestion: 'De l’aide pour le défi du jour\u00a0?',
  assistHelp:
    'C’est cet essai qui compte. Il sera marqué «\u00a0avec aide\u00a0», et ne pourra pas être un record.',
  todaysBoard: 'C’est la grille du jour',
  todaysBoardHelp: 'Si tu regardes maintenant, ton essai du jour sera «\u00a0avec aide\u00a0».',
}
