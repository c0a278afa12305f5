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
    ends: 'A partida acaba se você ficar sem jogadas.',
    advice: 'Combine no alto: menos joias se mexem.',
    keepWild: 'Guarde um curinga para o aperto.',
    multiplies:
      'Encha a barra para passar de etapa. A etapa 2 dá pontos ×2; a 3, ×3, e por aí vai.',
    harder: (colour, mean) =>
      `Uma sétima cor entra na etapa ${colour}. A partir da etapa ${mean}, as joias novas trazem cada vez menos jogadas.`,
    endless: 'Sempre há uma jogada, e você pode voltar quando quiser.',
    scenery: 'Encha a barra e ganhe outra paisagem e outra música.',
  },
}
