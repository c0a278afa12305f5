import type { Catalogue } from '../en/index.ts'

export const endings: Catalogue['endings'] = {
  closeness: { close: '¡Por muy poco!', halfway: 'Más de la mitad', far: 'Buen intento' },
  stillToGo: 'Te faltaba',
}
