import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const notices: Catalogue['notices'] = {
  recovered: (files, folder) =>
    `Os dados danificados foram separados e o resto foi recuperado: ${format.list(files)}. As cópias danificadas estão em ${folder}.`,
  newerData: (files) =>
    `Os dados de uma versão mais recente ficam intactos: ${format.list(files)}. Atualize o Gemfall para usá-los.`,
  unreadable: (files) =>
    `Isto não pode ser lido agora e fica intacto: ${format.list(files)}. O conteúdo pode faltar até lá. O Gemfall segue tentando.`,
  incomplete: (files) =>
    `Isto está incompleto e talvez ainda esteja chegando: ${format.list(files)}. Fica intacto e será usado quando estiver completo.`,
  replaced: (files) =>
    `Outro programa substituiu uma partida por outra: ${format.list(files)}. Restaurar um backup recupera a anterior.`,
  readingAgain: {
    unreadable: 'Seus dados já podem ser lidos de novo.',
    incomplete: 'Seus arquivos já estão completos.',
  },
  unfinishedRestore: (source) =>
    `A restauração de ${source} não terminou. Restaure de novo para acrescentar o resto.`,
  more: (count) => `mais ${format.number(count)}`,
  cannotSave: {
    full: 'O disco está cheio e por enquanto não dá para salvar. Continue jogando: o Gemfall segue tentando.',
    'read-only':
      'A pasta de dados é somente leitura e por enquanto não dá para salvar. Continue jogando: o Gemfall segue tentando.',
    locked:
      'Um arquivo está protegido ou em uso por outro programa, e por enquanto não dá para salvar. Continue jogando: o Gemfall segue tentando.',
    other: 'Por enquanto não dá para salvar. Continue jogando: o Gemfall segue tentando.',
  },
  savingAgain: 'Já dá para salvar de novo, e está tudo salvo.',
}

export const data: Catalogue['data'] = {
  title: 'Suas partidas',
  help: 'Um só arquivo guarda todas as partidas, as fases e os ajustes. Restaurar acrescenta o que falta e não apaga nada.',
  backUp: 'Fazer backup',
  restore: 'Restaurar',
  offerTitle: 'Restaurar este backup?',
  backedUp: (games, file) =>
    games === 0
      ? `Backup salvo em ${file}.`
      : `${format.plural(games, { one: '# partida salva', other: '# partidas salvas' })} em ${file}.`,
  withLevels: (count) =>
    `O arquivo também tem ${format.plural(count, { one: '# fase', other: '# fases' })}.`,
  counts: {
    added: (count) => `Partidas adicionadas: ${format.number(count)}.`,
    puzzles: (count) => `Tentativas de enigmas e Sprints adicionados: ${format.number(count)}.`,
    known: (count) => `Já estavam aqui: ${format.number(count)}.`,
    deleted: (count) => `Continuam entre suas partidas excluídas: ${format.number(count)}.`,
    deletedPuzzles: (count) =>
      `Tentativas de enigmas e Sprints que continuam excluídos: ${format.number(count)}.`,
    levels: (count) => `Fases adicionadas ou atualizadas: ${format.number(count)}.`,
    deletedLevels: (count) => `Fases que continuam excluídas: ${format.number(count)}.`,
    damaged: (count) => `Danificadas e ignoradas: ${format.number(count)}.`,
    newer: (count) => `Ignoradas por exigirem um Gemfall mais recente: ${format.number(count)}.`,
    missing: (count) => `Arquivos que já faltavam neste backup: ${format.number(count)}.`,
  },
  stopped: {
    cancelled: 'A restauração foi cancelada. Restaure de novo para acrescentar o resto.',
    'cannot-save': 'A restauração parou porque não dá para salvar. Restaure de novo quando der.',
    'cannot-read':
      'A restauração parou porque não dá para ler o resto do backup. Tente mais tarde.',
  },
  restoring: 'Restaurando',
  gamesUnreadable:
    'A pasta das suas partidas não pode ser lida agora, então nada foi alterado. Outro programa pode estar usando a pasta, ou as permissões podem estar erradas.',
  gapsTitle: 'Este backup está incompleto',
  lacks: (files) => `Falta o que não pôde ser lido: ${format.list(files)}.`,
  mayHaveThem: (file) => `O backup anterior, ${file}, talvez ainda tenha isso.`,
  keepBoth: 'Manter os dois',
  replace: 'Substituir',
  game: (mode, score) => `${mode}, ${format.plural(score, { one: '# ponto', other: '# pontos' })}`,
  games: (count) => format.plural(count, { one: '# partida', other: '# partidas' }),
  moves: (count) => format.plural(count, { one: '# jogada', other: '# jogadas' }),
  levels: (count) => format.plural(count, { one: '# fase', other: '# fases' }),
  level: (name) => (name ? `Fase “${name}”` : 'Uma fase sem nome'),
  showMore: 'Ver mais',
  nothingHere: 'Não há nenhuma.',
  delete: 'Excluir',
  deleteTitle: 'Excluir esta partida?',
  deleteHelp:
    'Ela deixa de contar para recordes, estatísticas, sequências e conquistas. Você pode recuperá-la em Partidas excluídas.',
  wereDeleted: (count) =>
    `${format.plural(count, { one: '# partida excluída', other: '# partidas excluídas' })}.`,
  resetRecords: 'Zerar recordes',
  resetTitle: 'Zerar os recordes deste jogador?',
  player: 'Jogador',
  resetHelp: (name, count) =>
    `Isto exclui ${format.plural(count, { one: '# partida terminada', other: '# partidas terminadas' })} de ${name}. Recordes, estrelas, prêmios, estatísticas, sequência e conquistas recomeçam do zero. As partidas excluídas podem ser recuperadas.`,
  reset: 'Zerar',
  resetPuzzles:
    'O rating de enigmas, as tentativas e os Sprints também são excluídos, e podem ser recuperados. Os favoritos ficam.',
  puzzleRecords: (count) =>
    format.plural(count, { one: '# registro de enigmas', other: '# registros de enigmas' }),
  wereReset: (what) => `Excluído: ${what}.`,
  nothingToReset: 'Não há partidas terminadas para zerar.',
  deleted: 'Partidas excluídas',
  deletedHelp: 'Elas não contam mais. Ficam aqui até você apagar.',
  deletedAt: (when) => `exclusão em ${when}`,
  putBack: 'Recuperar',
  wasPutBack: 'De volta ao seu histórico.',
  levelPutBack: 'A fase voltou para a oficina.',
  erase: 'Apagar',
  eraseTitle: 'Apagar para sempre?',
  eraseHelp: (what) => `${what}. Só um backup poderia desfazer isso.`,
  notReset:
    'Algumas partidas ou enigmas não podem ser lidos agora, então nada foi excluído. Tente mais tarde.',
  notErased:
    'Alguns arquivos estão em uso ou protegidos e não puderam ser apagados. Continuam excluídos. Tente mais tarde.',
  wasErased: 'Apagado para sempre.',
}
