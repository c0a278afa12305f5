import type { Catalogue } from '../en/index.ts'

export const cheers: Catalogue['cheers'] = {
  praise: ['¡Genial!', '¡Deslumbrante!', '¡Colosal!'],
  bonus: '¡Impecable!',
  ready: 'Preparados…',
  go: '¡Ya!',
}
