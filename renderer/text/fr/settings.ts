import type { Catalogue } from '../en/index.ts'

export const settings: Catalogue['settings'] = {
  sound: 'Son',
  effects: 'Effets',
  music: 'Musique',
  display: 'Affichage',
  theme: 'Thème',
  light: 'Clair',
  dark: 'Sombre',
  reducedMotion: 'Animations réduites',
  system: 'Système',
  on: 'Oui',
  off: 'Non',
  highContrast: 'Contraste élevé',
  numbers: 'Numéros sur les gemmes',
  controls: 'Commandes',
  changeKeys: 'Voir ou changer les touches',
  language: 'Langue',
}
