import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const results: Catalogue['results'] = {
  title: 'Resultados',
  sessionBest: 'Nesta sessão',
  allTimeBest: 'Recorde geral',
  largestCombo: 'Maior combo',
  largestGroup: 'Maior grupo',
  newRecord: 'Novo recorde geral!',
  newSessionRecord: 'Seu recorde nesta sessão!',
  assistedBy: (reasons) => `Com ajuda (${format.list(reasons)}): fica salva, mas não vale recorde.`,
  assists: {
    gentle: 'Suave',
    'show-me': 'Mostrar',
    undo: 'desfazer',
    hint: 'dica',
    seen: 'tabuleiro já visto',
  },
  notStored:
    'Esta pontuação ainda não foi salva. O Gemfall segue tentando enquanto estiver aberto.',
  rival: (name, score) =>
    `${name} fez ${format.plural(score, { one: '# ponto', other: '# pontos' })}.`,
  bestMove: 'Melhor jogada',
  replayBestMove: (move, points) =>
    `Rever a melhor jogada: a ${format.number(move)}, que valeu ${format.number(points)}`,
  won: (name) => `Você venceu ${name}!`,
  lost: (name) => `Desta vez ${name} venceu.`,
  drawn: 'Empate!',
  playAgain: 'Jogar de novo',
  sameDeal: 'Repetir',
  share: 'Compartilhar',
  more: 'Mais',
  lesson: (title) => `Lição: ${title}`,
  tipFor: (name) => `Uma dica para ${name}`,
  thinking: 'Olhando suas jogadas…',
  noAdvice: 'Sem dica desta vez.',
  notRecorded: 'Você não jogou, então não há o que salvar.',
}
