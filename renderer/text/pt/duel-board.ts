import type { Catalogue } from '../en/index.ts'

export const duelBoard: Catalogue['duelBoard'] = {
  sight: 'Próximas gemas',
  column: (column, gems) => `Coluna ${column}: ${gems.join(', ') || 'não resta nenhuma'}`,
  howToRead:
    'Para cima, na linha do topo, lê as próximas gemas de uma coluna, começando pela seguinte.',
  place: (swap, swaps) => `Após a troca ${swap} de ${swaps}.`,
  readKey: 'Duelo: ouvir as próximas gemas, na linha do topo',
}
