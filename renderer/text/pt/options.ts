import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const options: Catalogue['options'] = {
  amounts: {
    cols: 'Colunas',
    rows: 'Linhas',
    colours: 'Cores',
    seconds: 'Segundos',
    moves: 'Jogadas',
  },
  limit: 'Fim da partida',
  limits: { seconds: 'Relógio', moves: 'Limite de jogadas' },
  switches: {
    specials: 'Joias especiais',
    closeColumns: 'Fechar colunas vazias',
    clearable: 'Tabuleiros com solução',
  },
  off: { specials: 'sem especiais', closeColumns: 'com lacunas', clearable: 'aleatório' },
  untimed: 'Sem relógio',
  presets: 'Predefinições',
  colourCount: (count) => format.plural(count, { one: '#\u00a0cor', other: '#\u00a0cores' }),
  moveCount: (count) => format.plural(count, { one: '#\u00a0jogada', other: '#\u00a0jogadas' }),
  range: (min, max) => `Use um número inteiro de ${format.number(min)} a ${format.number(max)}.`,
  ownTable: 'Cada configuração tem seus próprios recordes.',
  reset: 'Redefinir',
  play: 'Jogar',
}
