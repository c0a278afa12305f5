import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const duelRecords: Catalogue['duelRecords'] = {
  result: {
    won: (a, b) => `${a} venceu ${b}`,
    drawn: (a, b) => `${a} empatou com ${b}`,
    lost: (a, b) => `${a} perdeu para ${b}`,
    open: (a, b) => `${a} contra ${b}`,
  },
  gaveUp: (name) => `${name} desistiu`,
  headStart: (name, points) => `${format.number(points)} de vantagem para ${name}`,
  watch: (duel) => `Assistir: ${duel}`,
  review: (duel) => `Analisar: ${duel}`,
  delete: (duel) => `Excluir: ${duel}`,
  deleteForBoth: (a, b) => `Excluir este duelo para ${a} e para ${b}?`,
  keptTitle: 'Este duelo fica',
  keptHelp:
    'A escada e o rating vêm dos duelos contra os robôs, então nenhum pode ser excluído sozinho. Para recomeçar, escolha Zerar recordes em Ajustes.',
  resetLadder: 'A escada e o rating do duelo também recomeçam.',
  sharedStay: 'Os duelos com outro jogador ficam: também são dele.',
  won: 'Vitórias',
  drawn: 'Empates',
  lost: 'Derrotas',
  beaten: 'Robôs vencidos',
  rating: 'Rating',
  opponent: 'Contra',
  noRating: 'Jogue contra um robô sem ajuda, e o seu rating começa aqui.',
}
