import type { Catalogue } from '../en/index.ts'

export const workshop: Catalogue['workshop'] = {
  title: 'Taller',
  making: 'Creando un nivel…',
  settingStars: 'Ajustando las estrellas…',
  toEditor: 'Volver al editor',
}
