import type { Catalogue } from '../en/index.ts'

export const workshop: Catalogue['workshop'] = {
  title: 'Atelier',
  making: 'Création d’un niveau…',
  settingStars: 'Réglage des étoiles…',
  toEditor: 'Retour à l’éditeur',
}
