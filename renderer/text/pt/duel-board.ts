import type { Catalogue } from '../en/index.ts'

export const duelBoard: Catalogue['duelBoard'] = {
  sight: 'Próximas joias',
  column: (column, gems) => `Coluna ${column}: ${gems.join(', ') || 'não resta nenhuma'}`,
  howToRead: 'Aperte Para cima na linha do topo para ouvir, em ordem, as próximas joias da coluna.',
  place: (swap, swaps) => `Após a troca ${swap} de ${swaps}.`,
  readKey: 'Duelo: ouvir as próximas joias, na linha do topo',
}
