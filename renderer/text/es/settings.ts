import type { Catalogue } from '../en/index.ts'

export const settings: Catalogue['settings'] = {
  sound: 'Sonido',
  effects: 'Efectos',
  music: 'Música',
  display: 'Pantalla',
  theme: 'Tema',
  light: 'Claro',
  dark: 'Oscuro',
  reducedMotion: 'Menos movimiento',
  system: 'Sistema',
  on: 'Sí',
  off: 'No',
  highContrast: 'Alto contraste',
  numbers: 'Números en las gemas',
  controls: 'Controles',
  changeKeys: 'Ver o cambiar las teclas',
  language: 'Idioma',
}
