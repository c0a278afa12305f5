import type { Catalogue } from '../en/index.ts'

export const duelBoard: Catalogue['duelBoard'] = {
  sight: 'Próximas joias',
  column: (column, gems) => `Coluna ${column}: ${gems.join(', ') || 'não resta nenhuma'}`,
  howToRead:
    'Para cima, na linha do topo, lê as próximas joias de uma coluna, começando pela seguinte.',
  place: (swap, swaps) => `Após a troca ${swap} de ${swaps}.`,
  readKey: 'Duelo: ouvir as próximas joias, na linha do topo',
}
