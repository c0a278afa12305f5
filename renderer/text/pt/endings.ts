import type { Catalogue } from '../en/index.ts'

export const endings: Catalogue['endings'] = {
  closeness: { close: 'Foi por pouco!', halfway: 'Mais da metade', far: 'Boa tentativa' },
  stillToGo: 'Ainda faltava',
}
