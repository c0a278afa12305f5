import type { Catalogue } from '../en/index.ts'

export const endings: Catalogue['endings'] = {
  closeness: { close: 'Presque\u00a0!', halfway: 'Plus de la moitié\u00a0!', far: 'Bien essayé' },
  stillToGo: 'Il restait',
}
