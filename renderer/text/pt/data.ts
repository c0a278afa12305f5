import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const notices: Catalogue['notices'] = {
  recovered: (files, folder) =>
    `Os dados danificados foram separados e o resto foi recuperado: ${format.list(files)}. As cópias danificadas estão em ${folder}.`,
  newerData: (files) =>
    `Os dados de uma versão mais recente ficam intactos: ${format.list(files)}. Atualize o Gemfall para usá-los.`,
  more: (count) => `mais ${format.number(count)}`,
  cannotSave: {
    full: 'O disco está cheio e por enquanto não é possível salvar. Continue jogando: o Gemfall tentará de novo.',
    'read-only':
      'A pasta de dados é somente leitura e por enquanto não é possível salvar. Continue jogando: o Gemfall tentará de novo.',
    locked:
      'Um arquivo está protegido ou em uso por outro programa, e por enquanto não é possível salvar. Continue jogando: o Gemfall tentará de novo.',
    other: 'Por enquanto não é possível salvar. Continue jogando: o Gemfall tentará de novo.',
  },
  savingAgain: 'Já é possível salvar de novo, e está tudo no disco.',
}

export const data: Catalogue['data'] = {
  title: 'Suas partidas',
  help: 'Um só arquivo guarda todas as partidas e os ajustes. Restaurar acrescenta o que falta e não apaga nada.',
  backUp: 'Fazer backup',
  restore: 'Restaurar',
  offerTitle: 'Restaurar este backup?',
  backedUp: (games, file) =>
    `${format.plural(games, { one: '# partida salva', other: '# partidas salvas' })} em ${file}.`,
  restored: (added, known, damaged) =>
    `Partidas adicionadas: ${format.number(added)}. Já existentes: ${format.number(known)}.${damaged > 0 ? ` Danificadas e ignoradas: ${format.number(damaged)}.` : ''}`,
}
