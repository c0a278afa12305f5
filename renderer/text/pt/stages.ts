import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const stages: Catalogue['stages'] = {
  stage: 'Etapa',
  numbered: (stage) => `Etapa ${format.number(stage)}`,
  toNext: 'Progresso até a próxima etapa',
  multiplier: (stage) => `Pontos ×${stage}`,
  swapsOpen: 'Possíveis',
  fewSwaps: (swaps) => format.plural(swaps, { one: 'Só há uma jogada', other: 'Só há # jogadas' }),
  keptInHistory: 'Esta partida fica no histórico.',
  carried: (score) =>
    `Os primeiros ${format.number(score)} pontos vêm de antes e não foram verificados.`,
  places: { shore: 'Praia', garden: 'Jardim', peaks: 'Picos', aurora: 'Aurora' },
  rules: {
    ends: 'A partida acaba quando não há jogada.',
    advice: 'Combinar no alto mexe menos no tabuleiro.',
    keepWild: 'Um curinga guardado pode salvar você.',
    multiplies:
      'Os pontos enchem a barra. Cada barra cheia é uma etapa, que multiplica os pontos pelo seu número.',
    harder: (colour, mean) =>
      `Uma sétima cor entra na etapa ${colour}. A partir da etapa ${mean}, as joias novas trazem cada vez menos jogadas.`,
    endless: 'Sempre há uma jogada, e a partida espera por você para sempre.',
    scenery: 'Cada barra cheia traz outra paisagem e outra música.',
  },
}
