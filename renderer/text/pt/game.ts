import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# ponto', other: '# pontos' })
const tiles = (count: number): string => format.plural(count, { one: '# joia', other: '# joias' })

export const game: Catalogue['game'] = {
  time: 'Tempo',
  combo: 'Combo',
  tilesLeft: 'Joias',
  par: 'Par',
  daily: 'Desafio diário',
  pause: 'Pausar',
  paused: 'Em pausa',
  resume: 'Continuar',
  saveAndLeave: 'Salvar e sair',
  restart: 'Reiniciar',
  endGame: 'Terminar',
  hint: 'Dica',
  undo: 'Desfazer',
  redo: 'Refazer',
  showMe: 'Mostrar',
  thinking: 'Pensando…',
  enginePlays: 'Veja o computador.',
  engineScored: (score) => `O computador fez ${format.number(score)}.`,
  backToGame: 'Minha vez',
  keepPlaying: 'Continuar',
  restartQuestion: 'Começar de novo?',
  restartHelp: 'Você vai perder esta partida.',
  restartDailyHelp: 'Esta tentativa ainda vale para o dia, com os pontos de agora.',
  endQuestion: 'Parar por aqui?',
  endHelp: 'Você fica com os pontos que já fez.',
  noHint: 'Sem dicas por enquanto.',
  lead: (lead) =>
    lead === 0 ? 'Empate com seu recorde' : `${format.signed(lead)} contra seu recorde`,
  goalsOf: (name, met) => (met ? `Metas cumpridas por ${name}` : `Metas não cumpridas por ${name}`),
  leadOver: (lead, name) =>
    lead === 0 ? `Empate com ${name}` : `${format.signed(lead)} contra ${name}`,
  group: (size, worth) => `${tiles(size)} · +${format.number(worth)}`,
  newColour: (colour) => `Nova joia: ${colour}`,
  reshuffle: 'Sem jogadas: misturando',
  timeUp: 'Acabou o tempo!',
  cleared: 'Tabuleiro limpo!',
  noGroups: 'Acabaram os grupos',
  anyKey: 'Clique ou aperte uma tecla para começar',
  anyButton: 'Aperte um botão para começar',
  eachColour: 'Joias de cada cor',
  colourCount: (colour, count) => `${colour}: ${format.number(count)}`,
  loneTile: (colour) => `Só resta uma joia da cor ${colour}: não dá mais para limpar o tabuleiro.`,
  leavesOne: 'deixa só uma da cor',
  undoLastMove: 'Desfazer a última jogada',
  chainOver: 'encerrada',
  lastMove: 'Última jogada!',
  practice: 'Treino',
  practiceOver: (score) => `Você chegou a ${points(score)}. Foi só um treino.`,
  backToReview: 'Voltar à análise',
}

export const tips: Catalogue['tips'] = {
  line: 'Um raio! Combine para eliminar uma linha ou coluna inteira.',
  bomb: 'Uma bomba! Combine para eliminar tudo ao redor.',
  wild: 'Um curinga! Combine para eliminar todas as joias dessa cor.',
  wildNeeds:
    'O curinga precisa combinar: alinhe com duas joias da mesma cor ou troque com outra especial.',
}

export const speech: Catalogue['speech'] = {
  chain: (gained, combo, score) =>
    `${points(gained)}${combo > 1 ? `, combo ${format.number(combo)}` : ''}. Total: ${format.number(score)}.`,
  pick: (size, gained, score) =>
    `${tiles(size)}, ${points(gained)}. Total: ${format.number(score)}.`,
  made: (cell) => `Você criou ${cell}.`,
  group: (size, worth) => `Grupo de ${format.number(size)}, ${points(worth)}.`,
  selected: (cell) => `${cell} selecionada.`,
  deselected: 'Seleção cancelada.',
  swapped: 'Troca feita.',
  noMatch: 'Não combina.',
  noGroup: 'Não há grupo aqui.',
  undone: (score) => `Jogada desfeita. Total: ${format.number(score)}.`,
  secondsLeft: (seconds) =>
    format.plural(seconds, { one: 'Falta # segundo.', other: 'Faltam # segundos.' }),
  hintSwap: (from, to) => `Dica: troque ${from} com ${to}.`,
  hintOneWay: (from, to) => `Dica: mova ${from} para ${to}.`,
  hintPick: (cell) => `Dica: escolha ${cell}.`,
  movesLeft: (moves) =>
    format.plural(moves, { one: 'Resta # jogada.', other: 'Restam # jogadas.' }),
}
