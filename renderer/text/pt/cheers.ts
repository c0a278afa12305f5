import type { Catalogue } from '../en/index.ts'

export const cheers: Catalogue['cheers'] = {
  praise: ['Incrível!', 'Deslumbrante!', 'Colossal!'],
  bonus: 'Impecável!',
  ready: 'Preparar…',
  go: 'Já!',
}
