import type { Catalogue } from '../en/index.ts'

export const settings: Catalogue['settings'] = {
  sound: 'Ton',
  effects: 'Effekte',
  music: 'Musik',
  display: 'Anzeige',
  theme: 'Design',
  light: 'Hell',
  dark: 'Dunkel',
  reducedMotion: 'Weniger Bewegung',
  system: 'System',
  on: 'An',
  off: 'Aus',
  highContrast: 'Hoher Kontrast',
  numbers: 'Zahlen auf Steinen',
  controls: 'Steuerung',
  changeKeys: 'Tasten ansehen oder ändern',
  language: 'Sprache',
}
