import type { Catalogue } from '../en/index.ts'

export const settings: Catalogue['settings'] = {
  sound: 'Som',
  effects: 'Efeitos',
  music: 'Música',
  display: 'Imagem',
  theme: 'Tema',
  light: 'Claro',
  dark: 'Escuro',
  reducedMotion: 'Menos movimento',
  system: 'Sistema',
  on: 'Sim',
  off: 'Não',
  highContrast: 'Alto contraste',
  numbers: 'Números nas joias',
  controls: 'Controles',
  changeKeys: 'Ver ou mudar as teclas',
  language: 'Idioma',
}
